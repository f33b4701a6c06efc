//! A file holds a list of solutions. Nothing is run here.

use snake_judge::{Input, Solutions, find};

fn found(name: &str, text: &str) -> Solutions {
    find(&Input { contents: Some(text.into()), ..Input::file(name.as_ref()) }).unwrap()
}

fn listed(name: &str, text: &str) -> Vec<String> {
    let describe = |it: &snake_judge::Solution| {
        format!("{} {} {}", it.place(), it.language(), it.name.as_deref().unwrap())
    };
    found(name, text).all().iter().map(describe).collect()
}

const ARTICLE: &str = "\
Trois façons de sauter. La fonction jump(int[] nums) renvoie un entier.

class Solution:
    def jump(self, nums):
        return len(nums) - 1

Ensuite, la même idée en Java : on écrit int jump(int[] nums) dans la classe.

class Solution {
    public int jump(int[] nums) {
        return nums.length - 1;
    }
}

Et pour finir, encore une fois en Python.

class Solution:
    def jump(self, nums):
        return 0 + len(nums) - 1
";

#[test]
fn an_article_with_no_fences_may_mix_languages_and_prose() {
    let expected = [
        "line 4 python Solution.jump",
        "line 10 java Solution.jump",
        "line 18 python Solution.jump",
    ];
    assert_eq!(listed("article.txt", ARTICLE), expected);
    assert_eq!(listed("-", ARTICLE), expected);
}

#[test]
fn a_number_picks_among_solutions_of_one_name() {
    let solutions = found("article.txt", ARTICLE);
    assert_eq!(solutions.pick("2").unwrap().line, 10);
    assert_eq!(solutions.pick("Solution.jump").unwrap().line, 18);
    assert_eq!(solutions.usual().line, 18);
    let refusal = solutions.pick("4").err().unwrap().to_string();
    assert!(refusal.contains("of its 3 solutions, 1 is Solution.jump on line 4"), "{refusal}");
}

#[test]
fn numbers_count_solutions_and_not_blocks() {
    let notes = "```python\nprint(1)\n```\n```python\ndef jump(nums):\n    return 1\n\ndef jump_dp(nums):\n    return 2\n```\n";
    assert_eq!(listed("notes.md", notes), ["line 5 python jump", "line 8 python jump_dp"]);
}

#[test]
fn a_notebooks_solutions_are_placed_in_their_cells() {
    let cell = |code: &str| serde_json::json!({"cell_type": "code", "source": code});
    let cells =
        [cell("def jump(nums):\n    return 1"), cell("%time x = 1\ndef jump(nums):\n    return 2")];
    let notebook = serde_json::json!({"cells": cells}).to_string();
    let expected = ["line 1 of cell 1 python jump", "line 2 of cell 2 python jump"];
    assert_eq!(listed("a.ipynb", &notebook), expected);
    assert_eq!(listed("-", &notebook), expected);
}

#[test]
fn a_submit_region_comes_first_and_a_starter_last() {
    let written = "class Solution:\n    def jump(self, nums):\n        return len(nums) - 1\n";
    for [start, end] in [
        ["@lc code=start", "@lc code=end"],
        [
            "leetcode submit region begin(Prohibit modification and deletion)",
            "leetcode submit region end",
        ],
    ] {
        assert_eq!(
            found("a.py", &format!("# {start}\n{written}# {end}\n{written}")).usual().line,
            3
        );
    }
    let starter = "class Solution:\n    def jump(self, nums):\n        pass\n";
    assert_eq!(found("a.py", &format!("{written}{starter}")).usual().line, 2);
}

#[test]
fn a_file_may_have_a_hundred_solutions() {
    let with = |count| Input {
        contents: Some("def jump(nums):\n    return 1\n".repeat(count).into()),
        ..Input::file("a.py".as_ref())
    };
    assert_eq!(find(&with(100)).unwrap().all().len(), 100);
    assert!(find(&with(101)).err().unwrap().to_string().contains("the limit is 100 solutions"));
}
