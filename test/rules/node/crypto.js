import crypto, { createCipheriv } from "node:crypto";

// ruleid: js-broken-cipher
crypto.createCipheriv("des-cbc", key, iv);
// ruleid: js-broken-cipher
createCipheriv("rc4", key, null);
// ok: js-broken-cipher
crypto.createCipheriv("aes-256-gcm", key, iv);
// ruleid: js-ecb-mode
crypto.createCipheriv("aes-128-ecb", key, null);
// ok: js-ecb-mode
crypto.createCipheriv("aes-128-gcm", key, iv);
// ruleid: js-cipher-without-iv
crypto.createCipher("aes-256-cbc", phrase);
// ok: js-cipher-without-iv
crypto.createCipheriv("aes-256-cbc", key, iv);
// ruleid: js-small-rsa-key
crypto.generateKeyPairSync("rsa", { modulusLength: 1024 });
// ok: js-small-rsa-key
crypto.generateKeyPairSync("rsa", { modulusLength: 3072 });
// ruleid: js-weak-hash
crypto.createHash("md5");
// ok: js-weak-hash
crypto.createHash("sha256");
