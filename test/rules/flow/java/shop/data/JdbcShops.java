package shop.data;

class JdbcShops implements Shops {
    private JdbcTemplate jdbc;

    public void inCity(String city) {
        // blocks: java-sql-injection
        jdbc.queryForList("SELECT name FROM shop WHERE " + where(city));
        jdbc.queryForList("SELECT name FROM shop WHERE city = ?", city);
    }

    public void first(int limit, String column) {
        jdbc.queryForList(String.format("SELECT name FROM shop ORDER BY %s LIMIT %s", column, limit));
    }

    private String where(String city) {
        return "city = '" + city + "'";
    }
}
