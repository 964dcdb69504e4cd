// ruleid: js-autoescape-off
nunjucks.configure("views", { autoescape: false });
// ok: js-autoescape-off
nunjucks.configure("views", { autoescape: true });
