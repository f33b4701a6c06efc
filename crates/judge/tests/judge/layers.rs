//! The crate reads one way.

use walkdir::WalkDir;

const ORDER: [&str; 14] = [
    "error", "verdict", "case", "problems", "language", "runner", "find", "build", "run", "shrink",
    "diagnose", "trace", "report", "trial",
];

#[test]
fn each_module_imports_only_from_those_before_it() {
    for file in WalkDir::new("src").into_iter().flatten().filter(|entry| entry.path().is_file()) {
        let module = file.path().iter().nth(1).unwrap().to_str().unwrap().trim_end_matches(".rs");
        if module == "lib" {
            continue;
        }
        let allowed = &ORDER[..=ORDER.iter().position(|name| *name == module).expect(module)];
        for import in std::fs::read_to_string(file.path()).unwrap().split("\nuse crate::").skip(1) {
            let name = import.split([':', ';']).next().unwrap();
            assert!(allowed.contains(&name), "{} imports {name}", file.path().display());
        }
    }
}
