// What a sandbox cannot offer exists, and says so when it is used.
.method static void Main() {
    .entrypoint
    ldstr "./nothing"
    call class [System.Diagnostics.Process]System.Diagnostics.Process
        [System.Diagnostics.Process]System.Diagnostics.Process::Start(string)
    pop
    ret
}
