//! Chooses the dispatch technique: sibling calls where the compiler is known to make them, else a loop.

fn main() {
    let variable = |name| std::env::var(name).unwrap_or_default();
    let is_optimised = matches!(&*variable("OPT_LEVEL"), "2" | "3" | "s" | "z");
    let has_sibling_calls = matches!(&*variable("CARGO_CFG_TARGET_ARCH"), "x86_64" | "aarch64");
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-check-cfg=cfg(threaded)");
    if is_optimised && has_sibling_calls && std::env::var_os("CARGO_CFG_DEBUG_ASSERTIONS").is_none() {
        println!("cargo::rustc-cfg=threaded");
    }
}
