package shop.data;

public interface Shops {
    void inCity(String city);

    void first(int limit, String column);
}
