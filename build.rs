//! Rebuilds the binary when a file that it embeds is added or changed.

fn main() {
    for folder in ["icons", "locales", "models", "portraits", "rules", "sounds"] {
        println!("cargo::rerun-if-changed=assets/{folder}");
    }
    println!("cargo::rerun-if-changed=campaigns");
    println!("cargo::rerun-if-changed=levels");
}
