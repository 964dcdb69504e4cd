pub struct Shops {
    pool: PgPool,
}

impl Shops {
    pub async fn in_city(&self, city: &str) {
        let mut statement = String::from("SELECT name FROM shop WHERE city = '");
        statement.push_str(city);
        // blocks: rust-sql-injection
        sqlx::query(&statement).fetch_all(&self.pool).await;
        sqlx::query("SELECT name FROM shop WHERE city = $1").bind(city).fetch_all(&self.pool).await;
    }

    pub async fn first(&self, limit: i64, column: &str) {
        sqlx::query(&format!("SELECT name FROM shop ORDER BY {column} LIMIT {limit}")).fetch_all(&self.pool).await;
    }
}

pub async fn fetch(host: String) {
    // blocks: rust-ssrf
    reqwest::Client::new().get(format!("https://{host}/status")).send().await;
    reqwest::get(format!("https://example.com/{host}")).await;
}
