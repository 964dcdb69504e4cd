mod actix;
mod store;

use axum::{
    extract::{Path, Query, State},
    response::Html,
};
use std::process::Command;
use store::Shops;

#[derive(Deserialize)]
struct Search {
    city: String,
    limit: i64,
    sort: String,
}

struct App {
    shops: Shops,
}

fn column(name: &str) -> &str {
    match name {
        "id" | "name" => name,
        _ => "id",
    }
}

async fn shops(State(app): State<Arc<App>>, Query(search): Query<Search>) -> Html<String> {
    app.shops.in_city(&search.city).await;
    app.shops.first(search.limit, column(&search.sort)).await;
    // blocks: rust-reflected-xss
    Html(heading(&search.city))
}

fn heading(text: &str) -> String {
    format!("<h1>{text}</h1>")
}

fn ping(host: &str) {
    // blocks: rust-command-injection
    Command::new("sh").arg("-c").arg(format!("ping {}", host)).output();
    Command::new("ping").arg("-c").arg("1").arg(host).output();
}

async fn check(Path((host, id)): Path<(String, u32)>) {
    ping(&host);
    crate::store::fetch(host).await;
}

async fn by_number(Path(id): Path<u32>) {
    std::fs::read(format!("files/{id}"));
}

struct Upload {
    level: u8,
    name: Vec<u8>,
    label: String,
}

async fn by_bytes(Query(upload): Query<Upload>) {
    std::fs::read(format!("files/{}", upload.level));
    // blocks: rust-path-traversal
    std::fs::read(String::from_utf8(upload.name).unwrap());
    if upload.label.chars().all(|c| c.is_ascii_alphanumeric() || c == '_') {
        std::fs::read(&upload.label);
    } else {
        // blocks: rust-path-traversal
        std::fs::read(&upload.label);
    }
}

fn new_api_key() -> String {
    // blocks: rust-predictable-secret
    format!("{:x}", fastrand::u64(..))
}

#[cfg(test)]
mod tests {
    fn careless(Path(name): Path<String>) {
        std::fs::read(name);
    }
}
