//! What went wrong, in Chinese.

use super::game::{name, region_name};
use crate::draw::count;
use crate::explain::words::phrases::{Advice, ErrorMessage};
use crate::solver::{Exposure, IllegalMove, Mistake, Solution};

pub(super) fn mistake(exposure: &Exposure, right: &Solution) -> String {
    let answer = exposure.answer;
    let name = region_name(right.largest());
    let [found, largest, n, parent] = [exposure.largest, right.blue(), right.size(), right.parent].map(count);
    let [left, right] = [right.left, right.right].map(count);
    let [left_found, right_found, parent_found] = exposure.counts.map(count);
    match exposure.mistake {
        Mistake::AtLeastHalf => format!(
            "如果把 > 写成了 >=，这里会返回 {answer}。最大的区域有 {largest} 个节点，只是等于 n\u{a0}/\u{a0}2 向下取整，\
             而二号玩家必须超过 {n} 的一半才能赢。"
        ),
        Mistake::NoParentSide => format!(
            "如果只看 x 的两棵子树，这里会返回 {answer}。子树大小是 {left_found} 和 {right_found}，\
             而漏掉的父节点一侧有 {parent} 个节点，大于 {n} 的一半。"
        ),
        Mistake::ParentSideOnly => format!(
            "如果总是选 x 的父节点，这里会返回 {answer}。父节点一侧只有 {parent} 个节点，\
             {name}却有 {largest} 个，大于 {n} 的一半。"
        ),
        Mistake::XNotSubtracted => format!(
            "如果忘了减去 x 本身，这里会返回 {answer}。这样算出父节点一侧有 {parent_found} 个节点，\
             实际只有 {parent} 个，不大于 {n} 的一半。"
        ),
        Mistake::SubtreesAdded => format!(
            "如果把左右子树都算给二号玩家，这里会返回 {answer}。两棵子树加起来是 {found}，\
             但二号玩家越不过 x，最多得到 {largest} 个节点，不大于 {n} 的一半。"
        ),
        Mistake::ValuesAsPlaces => format!(
            "如果认为 x 的子节点就是 2x 和 2x + 1，这里会返回 {answer}。这样算出的区域大小是 \
             {left_found}、{right_found}、{parent_found}，实际却是 {left}、{right}、{parent}。"
        ),
    }
}

pub(super) fn error(error: ErrorMessage) -> String {
    use ErrorMessage as E;
    match error {
        E::UnknownNode(node) => format!("树中没有节点 {node}。请填写树中已有的节点值。"),
        E::NotANodeValue => "请填节点的值，且必须是 32 位整数。".into(),
        E::NoSuchNode(text) => format!("树中没有节点 {text}。"),
        E::Illegal(IllegalMove::Taken(node, owner)) => {
            format!("{node} 已经属于{}，请选一个未着色的节点。", name(owner))
        }
        E::Illegal(IllegalMove::OutOfReach(node, player)) => {
            format!("{node} 与{}的节点都不相邻，请选己方节点的邻节点。", name(player))
        }
        E::Illegal(IllegalMove::GameOver) => "对局已经结束，可以悔棋或重新开始。".into(),
        E::MissingOpening => "先有 x 才能有 y，先有 y 才能有后续走法。请补上缺少的一项。".into(),
        E::NoSuchStep(last) => format!("步数超出范围，请填 0 到 {last} 之间的数。"),
        E::WrongValue { name, text, advice } => format!("{name} 不能是“{text}”。{}", advise(advice)),
        E::About(name, message) => format!("{name}：{message}"),
        E::At { line, column, message } => format!("第 {line} 行第 {column} 列：{message}"),
        E::Misspelt(given, name) => format!("没有“{given}”这个属性，是不是想写“{name}”？"),
        E::IdleCue => "这个提示没有任何作用。请加上 highlight，或者要设置的属性。".into(),
        E::NeedsMode(name, mode) => format!("{name} 在当前模式下不起作用。请给它加上 mode=\"{mode}\"。"),
        E::NotACount => "left、right 和 parent 都必须是整数。".into(),
        E::QuestionIsOpen => "动画会泄露答案，请先作答。".into(),
        E::BadItem(index) => {
            format!("下标 {index} 处不是合法的值。请用 null，或 -2147483648 到 2147483647 之间的整数。")
        }
        E::BadSize(most) => format!("节点数必须是 1 到 {} 之间的整数。", count(most)),
        E::UnreadableFile => "无法读取这个文件，请选择文本文件。".into(),
        E::NoClipboard => "当前页面无权使用剪贴板，请选中文本后手动复制。".into(),
        E::NothingToAnimate => "没有可以播放的内容。请把 mode 设为 play 或 steps，并指定 x。".into(),
        E::TooLargeToAnimate(most) => format!("动画最多支持 {most} 个节点，请换一棵小一些的树。"),
        E::TooLargeToSearch => "这次搜索耗时太长，无法用来生成图片。请换一棵小一些的树。".into(),
    }
}

fn advise(advice: Advice) -> String {
    match advice {
        Advice::OneOf(choices) => format!("可选值有 {}。", choices.join("、")),
        Advice::SomeOf(choices) => format!("请填 none、all，或 {} 中的若干项。", choices.join("、")),
        Advice::WordsAndNodes(choices) => format!("请填 {} 或节点的值，可以填多项。", choices.join("、")),
        Advice::Node => "请填节点的值。".into(),
        Advice::NodeOrNone => "请填节点的值或 none。".into(),
        Advice::Nodes => "请依次填写节点的值，例如 6,2。".into(),
        Advice::WholeNumber => "请填非负整数。".into(),
    }
}
