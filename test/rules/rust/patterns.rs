fn clients(insecure: bool) {
    // ruleid: rust-tls-verification-off
    let client = Client::builder().danger_accept_invalid_certs(true).build();
    // ruleid: rust-tls-verification-off
    connector.set_verify(SslVerifyMode::NONE);
    // ok: rust-tls-verification-off
    let client = Client::builder().danger_accept_invalid_certs(insecure).build();
    if insecure {
        // ok: rust-tls-verification-off
        builder = builder.danger_accept_invalid_certs(true);
    }
}

fn tokens(mut validation: Validation) {
    // ruleid: rust-jwt-unverified
    validation.insecure_disable_signature_validation();
    // ok: rust-jwt-unverified
    validation.set_audience(&["shop"]);
}

fn queries(conn: &Connection, name: &str, table: &str) {
    let statement = format!("SELECT id FROM users WHERE name = '{}'", name);
    // ruleid: rust-sql-built-statement
    conn.prepare(&statement);
    // ruleid: rust-sql-built-statement
    sqlx::query(&format!("DELETE FROM users WHERE name = '{name}'"));
    // ok: rust-sql-built-statement
    conn.execute(&format!("DELETE FROM {table} WHERE name = ?1"), [name]);
}
