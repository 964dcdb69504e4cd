const https = require("node:https");

new https.Agent({
  keepAlive: true,
  // ruleid: js-tls-verification-off
  rejectUnauthorized: false,
});
// ruleid: js-tls-verification-off
options.rejectUnauthorized = false;
// ok: js-tls-verification-off
new https.Agent({ rejectUnauthorized: true });
// ok: js-tls-verification-off
https.createServer({ requestCert: true, rejectUnauthorized: false });
if (settings.insecure) {
  // ok: js-tls-verification-off
  new https.Agent({ rejectUnauthorized: false });
}
// ruleid: js-tls-verification-off-globally
process.env.NODE_TLS_REJECT_UNAUTHORIZED = "0";
// ok: js-tls-verification-off-globally
process.env.NODE_TLS_REJECT_UNAUTHORIZED = "1";
// ruleid: js-tls-old-protocol
https.createServer({ minVersion: "TLSv1" });
// ok: js-tls-old-protocol
https.createServer({ minVersion: "TLSv1.2" });
