import type { Language } from "../language.js";
import { anyOf, CHARACTER, COMMENTS } from "../source.js";

const signature = /\bfn\s+btree_game_winning_move\b/;

export const rust: Language = {
  name: "Rust",
  extensions: ["rs"],
  file: "check.rs",
  command: "rustc --edition 2021 check.rs && ./check",
  method: "btree_game_winning_move",
  signature,
  starter: `use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn btree_game_winning_move(root: Option<Rc<RefCell<TreeNode>>>, n: i32, x: i32) -> bool {

    }
}
`,
  literals: anyOf(COMMENTS, /\br(#*)"[\s\S]*?(?:"\1|$)/, /"(?:\\[\s\S]|[^"\\])*"?/, CHARACTER),
  ties: () => [
    // A path that begins with a capital is one of the solution's own enums.
    /^(?:pub )?use (?!(?:::)?(?:std|core|self)\b|[A-Z])[^;]*;/,
    /^(?:pub )?(?:mod|extern crate) \w+;/,
    /\b(?:crate|super)::(?:\w+::)*(?=(?:Solution|TreeNode)\b(?!\s*;))/,
  ],
  slots(source) {
    const isFree = source.find(signature).some(({ index }) => source.depthAt(index) === 0);
    return { CALL: `${isFree ? "" : "Solution::"}btree_game_winning_move` };
  },
};
