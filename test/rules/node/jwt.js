const jwt = require("jsonwebtoken");

function algorithms(token, key) {
  // ruleid: js-jwt-none-algorithm
  jwt.verify(token, key, { algorithms: ["HS256", "none"] });
  // ok: js-jwt-none-algorithm
  jwt.verify(token, key, { algorithms: ["HS256"] });
}

function read(token, key) {
  // ruleid: js-jwt-verification-off
  jwt.decode(token, key, true);
  // ok: js-jwt-verification-off
  jwt.decode(token, key, false);
  // ruleid: js-jwt-decode-only
  return jwt.decode(token);
}

function pickKey(token, keys) {
  // ok: js-jwt-decode-only
  const { header } = jwt.decode(token, { complete: true });
  return jwt.verify(token, keys[header.kid]);
}

// ruleid: js-jwt-hardcoded-key
jwt.sign(claims, "example");
// ok: js-jwt-hardcoded-key
jwt.sign(claims, process.env.SIGNING_KEY);
