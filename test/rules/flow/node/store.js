const pool = require("./pool");

// blocks: js-sql-injection
exports.inCity = (city) => pool.query("SELECT name FROM shop WHERE city = '" + city + "'");
exports.named = (name) => pool.query({ text: "SELECT id FROM shop WHERE name = $1", values: [name] });
exports.sorted = (column) => pool.query(`SELECT id FROM shop ORDER BY ${column}`);
