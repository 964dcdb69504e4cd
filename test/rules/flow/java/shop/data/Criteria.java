package shop.data;

@Data
@Builder
public class Criteria {
    private String city;
    private String column;
}
