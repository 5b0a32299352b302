//! The resident memory of coroutines and instances, as Linux reports it. Each figure comes from a process of its own.

use cilvm_peers::guest;

const MEASURES: [(&str, fn()); 3] = [("coroutines", coroutines), ("instances", instances), ("turnover", turnover)];

fn resident_bytes() -> f64 {
    let status = std::fs::read_to_string("/proc/self/status").expect("this benchmark needs Linux");
    let kib =
        |name| status.lines().find_map(|line| line.strip_prefix(name)?.trim_end_matches("kB").trim().parse().ok());
    // Page tables count too: each instance has a mapping of its own.
    ["VmRSS:", "VmPTE:"].into_iter().filter_map(kib).map(|kib: f64| kib * 1024.0).sum()
}

fn coroutines() {
    let (module, linked) = guest();
    let (echo, mut instance) = (module.typed_func::<i32, i32>("Guest::Echo").unwrap(), linked.instantiate(()).unwrap());
    let before = resident_bytes();
    let calls: Vec<_> = (0..100_000).map(|number| echo.coroutine(&mut instance, number).unwrap()).collect();
    calls.iter().for_each(|call| assert!(call.resume(&mut instance, ()).unwrap().done().is_none()));
    println!("100,000 suspended coroutines: {:.0} bytes each", (resident_bytes() - before) / 100_000.0);
}

fn used_instances() -> impl Iterator<Item = cilvm::Instance> {
    let (module, linked) = guest();
    let fill = module.typed_func::<i32, ()>("Guest::Fill").unwrap();
    std::iter::repeat_with(move || {
        let mut instance = linked.instantiate(()).unwrap();
        fill.call(&mut instance, 100).unwrap();
        instance
    })
}

fn instances() {
    let (source, before) = (used_instances(), resident_bytes());
    let live: Vec<_> = source.take(1000).collect();
    println!("1,000 live instances: {:.1} KiB each", (resident_bytes() - before) / live.len() as f64 / 1024.0);
}

fn turnover() {
    let mut source = used_instances();
    // In batches, so that most regions are mapped and unmapped rather than reused.
    let mut churn = |batches| (0..batches).for_each(|_| drop(source.by_ref().take(10).collect::<Vec<_>>()));
    churn(100);
    let before = resident_bytes();
    churn(10_000);
    println!("100,000 instances made and dropped: {:.0} bytes more in all", resident_bytes() - before);
}

fn main() {
    match MEASURES.iter().find(|(name, _)| std::env::args().any(|argument| argument == *name)) {
        Some((_, measure)) => measure(),
        None => {
            for (name, _) in MEASURES {
                let status = std::process::Command::new(std::env::current_exe().unwrap()).arg(name).status();
                assert!(status.unwrap().success());
            }
        }
    }
}
