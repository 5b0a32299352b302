//! How the command finds a program's assemblies, chooses between the library and the framework, and bundles them.
//!
//! The framework here is a few lines of IL, so no .NET is needed. `.ci/run` tries the real one.

mod common;

use common::{Folder, Outcome, assert_holds, assert_holds_all, command, finish};
use std::fs;

const FRAMEWORK: &str = "dotnet/shared/Microsoft.NETCore.App/10.0.10";

/// A folder whose commands see no .NET but the one that a test puts in it.
struct Site(Folder);

impl Site {
    fn new(name: &str) -> Site {
        let folder = Folder::with(&format!("assemblies-{name}"), &[("empty", "")]);
        Site(folder)
    }

    fn write(&self, path: &str, text: &str) {
        let file = self.0.0.join(path);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, text).unwrap();
    }

    /// Assembles an assembly that is named after its file.
    fn assemble(&self, path: &str, text: &str) {
        let name = path.rsplit('/').next().unwrap().trim_end_matches(".dll");
        self.write(path, "");
        self.write("source.il", &format!(".assembly '{name}' {{}} {text}"));
        self.0.expect(0, &format!("asm source.il --no-verify -o {path}"));
    }

    /// A library whose `Where::Am` says where it was put.
    fn library(&self, path: &str) {
        self.assemble(path, &format!(".class public Where {{ {} }}", says("Am", path)));
    }

    /// A program that prints the string that each piece of IL leaves.
    fn program(&self, path: &str, pieces: &[&str]) {
        let print = |piece: &&str| format!("{piece} call void [System.Console]System.Console::WriteLine(string)\n");
        let code: String = pieces.iter().map(print).collect();
        self.assemble(path, &format!(".method static void Main() {{ .entrypoint {code} ret }}"));
    }

    #[track_caller]
    fn run(&self, code: i32, line: &str, variables: &[(&str, &str)]) -> Outcome {
        let mut command = command();
        command.current_dir(&self.0.0).args(line.split(' ')).env_remove("DOTNET_ROOT").env("PATH", "");
        command.envs(variables.iter().map(|(name, path)| (name, self.0.0.join(path))));
        let outcome = finish(&mut command, b"");
        assert_eq!(outcome.code, code, "cilvm {line}: {outcome:?}");
        outcome
    }

    #[track_caller]
    fn output(&self, line: &str) -> String {
        self.run(0, line, &[]).stdout
    }

    #[track_caller]
    fn output_with_dotnet(&self, line: &str) -> String {
        self.run(0, line, &[("DOTNET_ROOT", "dotnet")]).stdout
    }
}

fn says(method: &str, text: &str) -> String {
    format!(".method public static string {method}() {{ ldstr \"{text}\" ret }}")
}

fn forwarder(name: &str, assembly: &str) -> String {
    format!(".assembly extern {assembly} {{}} .class extern forwarder {name} {{ .assembly extern {assembly} }}")
}

const ASKS_EXTRA: &str = "call string [System.Extra]Where::Am()";
const ASKS_PLUGIN: &str = "call string [Plugin]Where::Am()";

#[test]
fn the_framework_is_named_or_found_and_the_newest_release_of_dotnet_10_counts() {
    let site = Site::new("framework");
    for version in ["9.0.30", "10.0.9", "10.0.10-rc.1", "10.0.10", "11.0.0"] {
        site.library(&format!("dotnet/shared/Microsoft.NETCore.App/{version}/System.Extra.dll"));
    }
    site.write(&format!("dotnet/dotnet{}", std::env::consts::EXE_SUFFIX), "");
    site.library("named/System.Extra.dll");
    site.program("app/app.dll", &[ASKS_EXTRA]);

    let installed = format!("{FRAMEWORK}/System.Extra.dll\n");
    assert_eq!(site.output_with_dotnet("run app/app.dll"), installed);
    assert_eq!(site.run(0, "run app/app.dll", &[("PATH", "dotnet")]).stdout, installed);
    assert_eq!(site.output_with_dotnet("run app/app.dll --framework named"), "named/System.Extra.dll\n");
    site.run(66, "run app/app.dll --framework absent", &[]);
    let failure = site.run(70, "run app/app.dll", &[]).stderr;
    assert_holds_all(&failure, &["'Where' from assembly 'System.Extra'", "install .NET 10", "--framework"]);

    site.library("app/System.Extra.dll");
    assert_eq!(site.output_with_dotnet("run app/app.dll"), "app/System.Extra.dll\n");
}

#[test]
fn forwarders_lead_into_the_framework_and_back_to_the_library() {
    let site = Site::new("forwarders");
    site.library(&format!("{FRAMEWORK}/System.Extra.dll"));
    let gone = forwarder("System.Gone", "System.Private.CoreLib");
    site.assemble(&format!("{FRAMEWORK}/netstandard.dll"), &(forwarder("Where", "System.Extra") + &gone));
    site.assemble("Shim.dll", &forwarder("System.String", "System.Runtime"));
    let empty = "ldsfld string [Shim]System.String::Empty";
    site.program(
        "app.dll",
        &["call string [netstandard]Where::Am()", empty, "call string [netstandard]System.Gone::Am()"],
    );

    let outcome = site.run(70, "run app.dll", &[("DOTNET_ROOT", "dotnet")]);
    assert_eq!(outcome.stdout, format!("{FRAMEWORK}/System.Extra.dll\n\n"));
    assert_holds_all(&outcome.stderr, &["'System.Gone'", "cilvm's core library lacks it"]);
}

const ENCODES: &str = "ldstr \"a b\" call string [System.Web.HttpUtility]System.Web.HttpUtility::UrlEncode(string)";
const ASKS_FOR_MORE: &str = "call string [System.Web.HttpUtility]System.Web.HttpUtility::Unheard()";

fn site_with_a_rival(name: &str) -> Site {
    let site = Site::new(name);
    let encode = ".method public static string UrlEncode(string) { ldstr \"theirs\" ret }";
    let class = format!(".class public System.Web.HttpUtility {{ {encode} {} }}", says("Unheard", "more"));
    site.assemble(&format!("{FRAMEWORK}/System.Web.HttpUtility.dll"), &class);
    site
}

#[test]
fn the_library_serves_unless_it_lacks_something_that_any_assembly_names() {
    let site = site_with_a_rival("choice");
    site.program("modest.dll", &[ENCODES]);
    assert_eq!(site.output_with_dotnet("run modest.dll"), "a+b\n");

    site.program("greedy.dll", &[ENCODES, ASKS_FOR_MORE]);
    let outcome = site.run(0, "run greedy.dll --stats", &[("DOTNET_ROOT", "dotnet")]);
    assert_eq!(outcome.stdout, "theirs\nmore\n");
    assert_holds(&outcome.stderr, "System.Web.HttpUtility");

    let alone = site.run(70, "run greedy.dll", &[]);
    assert_eq!(alone.stdout, "a+b\n");
    assert_holds_all(&alone.stderr, &["MissingMethodException", "core library lacks it", "install .NET 10"]);

    let unused = format!(".method public static string Unused() {{ {ASKS_FOR_MORE} ret }}");
    site.assemble("Plugin.dll", &format!(".class public Where {{ {} {unused} }}", says("Am", "plugin")));
    site.program("host.dll", &[ENCODES, ASKS_PLUGIN]);
    assert_eq!(site.output_with_dotnet("run host.dll"), "theirs\nplugin\n");
}

#[test]
fn an_assembly_goes_over_with_the_types_in_its_signatures() {
    let site = Site::new("ties");
    let parse = "class [System.Collections.Specialized]System.Collections.Specialized.NameValueCollection";
    let utility = format!(
        ".class public System.Web.HttpUtility {{
        .method public static {parse} ParseQueryString(string) {{ ldnull ret }} }}"
    );
    site.assemble(&format!("{FRAMEWORK}/System.Web.HttpUtility.dll"), &utility);
    let collection =
        format!(".class public System.Collections.Specialized.NameValueCollection {{ {} }}", says("Unheard", "more"));
    site.assemble(&format!("{FRAMEWORK}/System.Collections.Specialized.dll"), &collection);
    let parses = format!(
        "ldstr \"a=1\"
        call {parse} [System.Web.HttpUtility]System.Web.HttpUtility::ParseQueryString(string) pop ldstr \"fits\""
    );
    site.program("app.dll", &[&parses, &format!("call string {parse}::Unheard()")]);
    assert_eq!(site.output_with_dotnet("run app.dll"), "fits\nmore\n");
}

#[test]
fn the_library_keeps_its_types_where_the_framework_would_call_the_system() {
    let site = Site::new("shadow");
    let console = ".class public System.Console { .method public static void WriteLine(string) { ret } }";
    let extra = ".class public System.Extra {
        .method public static string Greet() {
            ldstr \"inside\" call void System.Console::WriteLine(string) ldstr \"\" ret }
        .method public static pinvokeimpl(\"libSystem.Unheard\") string Native() preservesig {} }";
    site.assemble(&format!("{FRAMEWORK}/System.Console.dll"), &format!("{console} {extra}"));
    let calls = ["Greet", "Native"].map(|name| format!("call string [System.Console]System.Extra::{name}()"));
    site.assemble(
        "Late.dll",
        &format!(".class public Late {{ .method public static string Run() noinlining {{ {} ret }} }}", calls[1]),
    );
    site.program("app.dll", &[&calls[0], "call string [Late]Late::Run()"]);
    let outcome = site.run(70, "run app.dll", &[("DOTNET_ROOT", "dotnet")]);
    assert_eq!(outcome.stdout, "inside\n\n");
    assert_holds_all(&outcome.stderr, &["PlatformNotSupportedException", "sandbox"]);
}

const DEPENDENCIES: &str = r#"{
    "runtimeTarget": {"name": "net10.0"},
    "targets": {"net10.0": {"Plugin.Package/1.2.3": {
        "runtime": {"lib/net8.0/Plugin.dll": {}},
        "runtimeTargets": {
            "runtimes/browser/lib/Plugin.dll": {"rid": "browser", "assetType": "runtime"},
            "PLACE/Plugin.dll": {"rid": "any", "assetType": "runtime"}}}}},
    "libraries": {"Plugin.Package/1.2.3": {"type": "package"}}
}"#;

#[test]
fn deps_json_chooses_the_assembly_for_this_system_and_leads_nowhere_else() {
    let site = Site::new("deps");
    site.program("app/app.dll", &[ASKS_PLUGIN]);
    site.write("app/app.deps.json", &DEPENDENCIES.replace("PLACE", "runtimes/any/lib"));
    assert_holds(&site.run(70, "run app/app.dll", &[]).stderr, "the package Plugin.Package 1.2.3");

    for folder in ["app", "app/runtimes/browser/lib", "app/runtimes/any/lib", "outside"] {
        site.library(&format!("{folder}/Plugin.dll"));
    }
    assert_eq!(site.output("run app/app.dll"), "app/runtimes/any/lib/Plugin.dll\n");
    site.write("app/app.deps.json", &DEPENDENCIES.replace("PLACE", "../outside"));
    assert_eq!(site.output("run app/app.dll"), "app/Plugin.dll\n");
    site.write("app/app.deps.json", "{");
    assert_holds(&site.run(70, "run app/app.dll", &[]).stderr, "app.deps.json cannot be read");
}

#[test]
fn a_name_cannot_lead_out_of_the_folders() {
    let site = Site::new("names");
    site.library("outside.dll");
    site.library("outside.resources.dll");
    for name in ["../outside", "../outside.resources"] {
        site.program("app/app.dll", &[&format!("call string ['{name}']Where::Am()")]);
        assert_holds(&site.run(70, "run app/app.dll", &[]).stderr, "no name for an assembly");
    }
}

#[test]
fn a_name_matches_in_either_case() {
    let site = Site::new("case");
    site.library("Plugin.dll");
    site.program("app.dll", &["call string [PLUGIN]Where::Am()", ASKS_PLUGIN]);
    assert_eq!(site.output("run app.dll"), "Plugin.dll\nPlugin.dll\n");
}

#[test]
fn a_reference_may_be_a_folder() {
    let site = Site::new("folder");
    site.library("libraries/Plugin.dll");
    site.program("app/app.dll", &[ASKS_PLUGIN]);
    assert_holds(&site.run(70, "run app/app.dll", &[]).stderr, "Put Plugin.dll beside the program");
    assert_eq!(site.output("run app/app.dll --reference libraries"), "libraries/Plugin.dll\n");
}

#[test]
fn a_further_shared_framework_is_searched_if_the_program_asks_for_it() {
    let site = Site::new("further");
    site.library(&format!("{FRAMEWORK}/System.Extra.dll"));
    site.library("dotnet/shared/Microsoft.AspNetCore.App/10.0.3/Plugin.dll");
    site.program("app.dll", &[ASKS_PLUGIN]);
    site.run(70, "run app.dll", &[("DOTNET_ROOT", "dotnet")]);
    site.write(
        "app.runtimeconfig.json",
        r#"{"runtimeOptions": {"frameworks": [{"name": "Microsoft.AspNetCore.App"}]}}"#,
    );
    assert_holds(&site.output_with_dotnet("run app.dll"), "AspNetCore");
}

#[test]
fn the_program_gets_the_settings_in_its_runtime_configuration() {
    let site = Site::new("settings");
    let setting = |name| {
        format!("ldstr \"{name}\" call object [System.Runtime]System.AppContext::GetData(string) castclass string")
    };
    site.program(
        "app.dll",
        &[&setting("Shop.Name"), &setting("Shop.IsOpen"), &setting("Shop.Tills"), &setting("Other")],
    );
    let settings = r#"{"Shop.Name": "Corner", "Shop.IsOpen": true, "Shop.Tills": 3}"#;
    site.write("app.runtimeconfig.json", &format!(r#"{{"runtimeOptions": {{"configProperties": {settings}}}}}"#));
    assert_eq!(site.output("run app.dll"), "Corner\ntrue\n3\n\n");
}

#[test]
#[cfg(unix)]
fn a_link_to_a_program_finds_what_is_beside_the_program() {
    let site = Site::new("link");
    site.library("real/Plugin.dll");
    site.program("real/app.dll", &[ASKS_PLUGIN]);
    std::os::unix::fs::symlink("real/app.dll", site.0.0.join("tool")).unwrap();
    assert_eq!(site.output("run tool"), "real/Plugin.dll\n");
}

#[test]
fn a_project_stands_for_its_newest_build() {
    let site = Site::new("project");
    site.write(
        "Shop/Shop.csproj",
        "\u{feff}<Project><PropertyGroup><AssemblyName>till</AssemblyName></PropertyGroup></Project>",
    );
    assert_holds(&site.run(66, "run Shop", &[]).stderr, "run `dotnet build` first");

    site.program("Shop/bin/Release/net10.0/till.dll", &["ldstr \"old\""]);
    site.program("Shop/bin/Debug/net10.0/till.dll", &["ldstr \"new\""]);
    let old = fs::File::options().write(true).open(site.0.0.join("Shop/bin/Release/net10.0/till.dll")).unwrap();
    old.set_modified(std::time::UNIX_EPOCH).unwrap();
    assert_eq!(site.output("run Shop"), "new\n");
    assert_eq!(site.output("run Shop/Shop.csproj"), "new\n");
    assert_eq!(site.output("run Shop/bin/Release/net10.0"), "old\n");

    site.write("Shop/Other.fsproj", "<Project/>");
    assert_holds(&site.run(2, "run Shop", &[]).stderr, "name one program");
}

#[cfg(feature = "globalization")]
#[test]
fn a_string_comes_from_the_closest_satellite_that_has_it() {
    let mut command = common::command_for("run @programs/satellites/Greeter.dll fr-CA fr-BE de");
    let outcome = finish(command.env("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "0"), b"");
    assert_eq!(outcome.stdout, "Allo Adieu Greeter\nBonjour Adieu Greeter\nHello Bye Greeter\n", "{outcome:?}");
}

#[test]
fn a_bundle_holds_what_is_needed_and_runs_with_no_dotnet() {
    let site = site_with_a_rival("bundle");
    site.library(&format!("{FRAMEWORK}/System.Extra.dll"));
    site.library(&format!("{FRAMEWORK}/System.Unused.dll"));
    site.assemble(&format!("{FRAMEWORK}/netstandard.dll"), &forwarder("Where", "System.Extra"));
    site.library("app/Plugin.dll");
    site.library("app/Stray.dll");
    site.library("app/fr/Plugin.resources.dll");
    site.program("app/app.dll", &[ASKS_PLUGIN, "call string [netstandard]Where::Am()", ENCODES, ASKS_FOR_MORE]);

    assert_holds(&site.run(65, "bundle app/app.dll -o out", &[]).stderr, "install .NET 10");
    site.run(2, "bundle app/app.dll -o app", &[("DOTNET_ROOT", "dotnet")]);
    site.output_with_dotnet("bundle app/app.dll -o out");
    assert_eq!(site.output("run out/app.dll"), site.output_with_dotnet("run app/app.dll"));
    let wanted =
        "Plugin.dll System.Extra.dll System.Web.HttpUtility.dll app.dll app.runtimeconfig.json fr netstandard.dll";
    assert_eq!(Folder(site.0.0.join("out")).files().join(" "), wanted);
    assert!(site.0.0.join("out/fr/Plugin.resources.dll").is_file());

    site.program("modest.dll", &[ENCODES]);
    site.output("bundle modest.dll -o small");
    assert_eq!(Folder(site.0.0.join("small")).files(), ["modest.dll", "modest.runtimeconfig.json"]);
}

#[test]
fn a_missing_type_fails_only_the_code_that_uses_it() {
    let site = Site::new("missing");
    let members = |name: &str| {
        format!(
            ".field public class [Absent]Gone gone
            .method public specialname rtspecialname instance void .ctor() {{ ret }}
            .method public virtual instance string Take(class [Absent]Gone[]) {{ ldstr \"\" ret }}
            .method public virtual instance string Take(int32) {{ ldstr \"{name}\" ret }}"
        )
    };
    let contract = ".class public interface abstract Contract {
        .method public abstract virtual instance string Take(class [Absent]Gone[]) {}
        .method public abstract virtual instance string Take(int32) {}
        .method public abstract virtual instance void Give(class [Absent]Box`1<int32>&) {} }";
    let give = ".method private virtual final instance void Other(class [Absent]Box`1<int32>&) {
        .override method instance void [Base]Contract::Give(class [Absent]Box`1<int32>&) ret }";
    site.assemble("Base.dll", &format!("{contract} .class public Base {{ {} }}", members("base")));
    let derived = format!(
        ".class public Derived extends [Base]Base implements [Base]Contract {{ {} {give} }}",
        members("derived")
    );
    site.assemble("Derived.dll", &derived);
    let take = |owner| {
        format!(
            "newobj instance void [Derived]Derived::.ctor() ldc.i4.0
            callvirt instance string [Base]{owner}::Take(int32)"
        )
    };
    site.program("app.dll", &[&take("Base"), &take("Contract")]);
    assert_eq!(site.output("run app.dll"), "derived\nderived\n");

    let uses = "newobj instance void [Derived]Derived::.ctor() ldnull
        callvirt instance string [Base]Base::Take(class [Absent]Gone[])";
    site.program("app.dll", &[uses]);
    assert_holds_all(&site.run(70, "run app.dll", &[]).stderr, &["FileNotFoundException", "'Absent'"]);
}
