package shop;

import freemarker.template.Template;

@Controller
public class MailController {
    @PostMapping("/preview")
    void preview(@RequestParam String text) throws Exception {
        // blocks: java-template-injection
        new Template("preview", text, configuration);
        new Template(text, "Hello", configuration);
    }
}
