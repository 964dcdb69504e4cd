use actix_web::{get, web};
use std::{fs, path::Path};

fn read(name: &str) -> io::Result<String> {
    // blocks: rust-path-traversal
    fs::read_to_string(Path::new("files").join(name))
}

fn read_inside(name: &str) -> io::Result<String> {
    if name.contains("..") {
        return Err(refused());
    }
    fs::read_to_string(format!("files/{name}"))
}

#[get("/files")]
async fn files(query: web::Query<HashMap<String, String>>) -> impl Responder {
    let Some(name) = query.get("name") else { return None };
    // blocks: rust-template-injection
    tera::Tera::one_off(name, &context, true);
    // warns: rust-unsafe-deserialization
    bincode::deserialize(name.as_bytes());
    read_inside(&query["other"]);
    web::block(move || read(name)).await
}
