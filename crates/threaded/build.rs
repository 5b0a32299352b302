//! Chooses the dispatch technique: sibling calls where the compiler is known to make them, else a loop.

fn main() {
    let variable = |name| std::env::var(name).unwrap_or_default();
    let is_optimised = matches!(&*variable("OPT_LEVEL"), "2" | "3" | "s" | "z");
    let has_sibling_calls = matches!(&*variable("CARGO_CFG_TARGET_ARCH"), "x86_64" | "aarch64");
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-check-cfg=cfg(threaded)");
    // Either adds code after a handler's last call.
    let is_instrumented =
        ["CARGO_CFG_DEBUG_ASSERTIONS", "CARGO_CFG_SANITIZE"].iter().any(|name| std::env::var_os(name).is_some());
    if is_optimised && has_sibling_calls && !is_instrumented {
        println!("cargo::rustc-cfg=threaded");
    }
}
