package shop;

import java.security.SecureRandom;
import java.util.Random;
import java.util.regex.Pattern;
import shop.data.Criteria;
import shop.data.Period;
import shop.data.ShopMapper;

@RestController
public class GuardController {
    private static final Set<String> COLUMNS = Set.of("id", "name");
    private static final Pattern WORD = Pattern.compile("\\w+");
    private final Random strong = new SecureRandom();
    private JdbcTemplate jdbc;
    private ShopMapper mapper;

    @GetMapping("/asserted")
    void asserted(@RequestParam String a, @RequestParam String b, @RequestParam String c) {
        Preconditions.checkNotNull(a);
        Preconditions.checkArgument(a != null, "no %s", a);
        Preconditions.checkArgument(COLUMNS.contains(b));
        Assert.isTrue(COLUMNS.contains(c), "no such column");
        // blocks: java-sql-injection
        jdbc.execute("SELECT " + a);
        jdbc.execute("SELECT " + b + c);
    }

    @GetMapping("/patterns")
    void patterns(@RequestParam String a, @RequestParam String b, @RequestParam String c, @RequestParam String d) {
        if (!a.matches(".*admin.*") || !WORD.matcher(b).find()) return;
        if (!c.matches("\\d+\\.\\d+") || !WORD.matcher(d).matches()) return;
        // warns: java-sql-injection
        jdbc.execute("SELECT " + a);
        // warns: java-sql-injection
        jdbc.execute("SELECT " + b);
        jdbc.execute("SELECT " + c + d);
    }

    @GetMapping("/files")
    void files(@RequestParam String a, @RequestParam String b, @RequestParam String c) throws Exception {
        Files.readString(ROOT.resolve(new File(a).getName()));
        // blocks: java-path-traversal
        Files.readString(ROOT.resolve(StringUtils.cleanPath(a)));
        // blocks: java-path-traversal
        new FileReader(Optional.of(a).map(File::new).orElseThrow());
        Path joined = ROOT.resolve(b);
        File file = new File(FOLDER, c);
        if (!joined.startsWith(ROOT) || !file.getCanonicalPath().startsWith(FOLDER)) return;
        // warns: java-path-traversal
        Files.readString(joined);
        new FileReader(file);
    }

    @GetMapping("/types")
    void types(@RequestParam YearMonth a, @RequestParam OffsetDateTime b, @RequestParam Sort.Direction c, Period own) {
        jdbc.execute("SELECT " + a + b + c);
        // blocks: java-sql-injection
        jdbc.execute("SELECT " + own.getLabel());
    }

    @GetMapping("/helpers")
    void helpers(@RequestParam String a) {
        // blocks: java-sql-injection
        jdbc.execute("SELECT " + StringUtils.defaultIfBlank(StringUtils.trim(a), "id"));
        // blocks: java-sql-injection
        jdbc.execute("SELECT " + Objects.requireNonNullElse(column, a));
        // blocks: java-sql-injection
        jdbc.execute("SELECT " + Optional.of(a).map(String::trim).orElse(""));
        jdbc.execute("SELECT " + Optional.of(a).map(Integer::parseInt).orElse(0) + StringUtils.length(a));
        new Template("name", a);
    }

    @GetMapping("/built")
    void built(@RequestParam String a) {
        Criteria criteria = Criteria.builder().city(a).column("id").build();
        // blocks: java-sql-injection
        jdbc.execute("SELECT " + criteria.getCity());
        jdbc.execute("SELECT " + criteria.getColumn());
        mapper.pasted(a);
        mapper.bound(a, "id");
        mapper.matching(criteria);
        mapper.sorted(criteria);
    }

    String newResetToken() {
        Random other = SecureRandom.getInstanceStrong();
        return Long.toHexString(strong.nextLong() + other.nextLong());
    }
}
