package shop;

import java.io.*;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Random;
import shop.data.Search;
import shop.data.Shops;

@RestController
public class ShopController {
    private static final Set<String> COLUMNS = Set.of("id", "name");
    private final Shops shops;
    private final RestTemplate client;
    private final Random random = new Random();

    @PostMapping("/shops")
    public void search(@RequestBody Search search, @RequestParam String sort) {
        shops.inCity(search.getCity());
        if (!COLUMNS.contains(sort)) {
            throw new IllegalArgumentException();
        }
        shops.first(search.getLimit(), sort);
    }

    @GetMapping("/hello")
    public String hello(@RequestParam String name, @RequestHeader String other) throws Exception {
        ping(name);
        read(other);
        // blocks: java-ssrf
        client.getForObject(name, String.class);
        client.getForObject("https://example.com/" + name, String.class);
        // blocks: java-template-injection
        Velocity.evaluate(context, writer, "hello", name);
        // blocks: java-reflected-xss
        return heading(name);
    }

    private static String heading(String text) {
        return new StringBuilder().append("<h1>").append(text).append("</h1>").toString();
    }

    private void ping(String host) throws Exception {
        // blocks: java-command-injection
        new ProcessBuilder("sh", "-c", "ping " + host).start();
        new ProcessBuilder("ping", host).start();
    }

    private void read(String name) throws Exception {
        // blocks: java-path-traversal
        Files.readString(Paths.get("files", name));
        Files.readString(Paths.get("files").resolve(Paths.get(name).getFileName()));
        Path file = ROOT.resolve(name).normalize();
        if (file.startsWith(ROOT)) Files.readString(file);
    }

    protected void doPost(HttpServletRequest request, HttpServletResponse response) throws Exception {
        // blocks: java-unsafe-deserialization
        try (ObjectInputStream in = new ObjectInputStream(request.getInputStream())) {
            in.readObject();
        }
    }

    String newResetToken() {
        // blocks: java-predictable-secret
        return Long.toHexString(random.nextLong());
    }
}
