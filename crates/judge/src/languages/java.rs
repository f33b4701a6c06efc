use super::{Recipe, Step};
use crate::Problem;
use crate::outline::{blank, bodies, candidates, choose, drop_namesakes, regex};
use crate::source::Source;

const SCOPE: &str = r"\b(?:class|enum|record)\s+(\w+)[^;{}]*\{";

/// They share the file's first line, so that line numbers hold.
pub(super) const IMPORTS: &str = "import java.io.*; import java.math.*; import java.util.*; \
    import java.util.concurrent.*; import java.util.function.*; \
    import java.util.stream.*; import javafx.util.*; ";

pub(super) fn recipe(source: &Source, memory_mib: u32, notes: &mut Vec<String>) -> Option<Recipe> {
    let (code, mut text) = (&source.code, source.text.clone());
    let function = match source.problem {
        Problem::Jump => r"\b(?:int|long|Integer)\s+(\w*[jJ]ump\w*)\s*\([^,(){};]*\)[^;{}]*\{",
        Problem::Snake => r"\b(?:int|Integer)\s+(move)\s*\([^,(){};]*\)[^;{}]*\{",
    };
    let found = candidates(code, SCOPE, function);
    let chosen = choose(&found, notes)?;
    drop_namesakes(&mut text, &found, chosen);
    // Its own `main` may use the rest of its project, which is not here.
    bodies(code, r"\bvoid\s+main\s*\([^()]*\)[^;{}]*\{")
        .into_iter()
        .for_each(|body| blank(&mut text, body));
    let is_standard = regex(r"^import\s+(static\s+)?java");
    let lines = regex(r"\b(package|import)\s[^;{}]*;");
    lines
        .find_iter(code)
        .filter(|line| !is_standard.is_match(line.as_str()))
        .for_each(|line| blank(&mut text, line.range()));
    // A public class would need a file of its own name.
    for found in
        regex(r"\bpublic\s+((final|abstract)\s+)?(class|enum|interface|record)\b").find_iter(code)
    {
        blank(&mut text, found.start()..found.start() + "public".len());
    }
    let (heap, owner) = (memory_mib * 7 / 8, chosen.path("$"));
    let flags = format!(
        "-XX:+UseSerialGC -XX:-UsePerfData -XX:-OmitStackTraceInFastThrow \
         -Xmx{heap}m -cp . JudgeHarness {owner} {}",
        chosen.name
    );
    Some(Recipe {
        files: vec![
            ("Judged.java", format!("{IMPORTS}{text}")),
            ("JudgeHarness.java", include_str!("../../harness/JudgeHarness.java").into()),
            ("javafx/util/Pair.java", include_str!("../../harness/Pair.java").into()),
        ],
        compile: vec![Step::new(
            &["javac"],
            "-J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -encoding UTF-8 -nowarn \
             -d . Judged.java JudgeHarness.java javafx/util/Pair.java",
        )],
        run: Step::new(&["java"], &flags),
    })
}
