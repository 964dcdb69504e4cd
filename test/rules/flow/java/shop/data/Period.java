package shop.data;

@Data
public class Period {
    private String label;
}
