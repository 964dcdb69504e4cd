import axios from "axios";
import ejs from "ejs";

export class Hook {
  url: string;
  @IsIn(["eu", "us"])
  region: string;
}

export class HooksService {
  async send(hook: Hook, text: string) {
    // blocks: js-template-injection
    const body = ejs.render(text);
    // blocks: js-ssrf
    await axios.post(hook.url, body);
    await axios.post(`https://${hook.region}.example.com/`, body);
  }
}
