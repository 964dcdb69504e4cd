package shop.data;

public interface ShopMapper {
    // blocks: java-sql-injection
    @Select("SELECT id FROM shop WHERE city = '${town}'")
    List<Long> pasted(@Param("town") String city);

    @Select("SELECT ${column} FROM shop WHERE city = #{city}")
    List<Long> bound(String city, String column);

    // blocks: java-sql-injection
    @Select("SELECT id FROM shop WHERE city = '${city}'")
    List<Long> matching(Criteria criteria);

    @Select("SELECT id FROM shop WHERE city = #{city} ORDER BY ${column}")
    List<Long> sorted(Criteria criteria);
}
