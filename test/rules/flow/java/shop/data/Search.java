package shop.data;

@Data
public class Search {
    private String city;
    private int limit;
}
