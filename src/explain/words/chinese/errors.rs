//! What went wrong, in Chinese.

use super::game::{name, region_name};
use crate::draw::count;
use crate::explain::words::phrases::{Advice, ErrorMessage, unmet_constraints};
use crate::notation::{Fault, Note};
use crate::solver::{Exposure, IllegalMove, Mistake, Solution};

pub(super) fn mistake(exposure: &Exposure, right: &Solution) -> String {
    let (answer, name) = (exposure.answer, region_name(right.largest()));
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

pub(super) fn fault(fault: &Fault) -> String {
    const USE_A_LIST: &str = "请把树写成一维数组，例如 [1,2,3,null,4]。";
    match fault {
        Fault::NoTree => format!("这段文本里没有树。{USE_A_LIST}"),
        Fault::NoNodes => "这棵树没有节点。至少要有一个，例如 [1]。".into(),
        Fault::NotAnItem(text) => format!("“{text}”既不是节点的值，也不表示空节点。请写整数或 null。"),
        Fault::NotAValue(text) => {
            format!("“{text}”不能作为节点的值。请写 -2147483648 到 2147483647 之间的整数。")
        }
        Fault::Unclosed(closer) => format!("这个括号没有闭合，请补上 {closer}。"),
        Fault::StrayBracket => "这个括号没有对应的左括号，请修改或删除。".into(),
        Fault::StrayNumbers => "树的后面请给出 n 和 x 两个数，或写明名称，例如 x = 3。".into(),
        Fault::NestedList => format!("不支持嵌套数组（如边的列表）。{USE_A_LIST}"),
        Fault::BracketString => format!("不支持 1(2)(3) 这样的括号表示法。{USE_A_LIST}"),
        Fault::Drawing => format!("不支持用字符画出的树。{USE_A_LIST}"),
        Fault::NotANode(text) => format!("“{text}”不是节点。这里应当是构造函数、前面定义过的变量或 null。"),
        Fault::UnknownField(name) => format!("不支持字段“{name}”，请使用 val、left 和 right。"),
        Fault::ExtraArgument => "一个节点只有一个值和左右两个子节点，请删去这一项。".into(),
        Fault::MissingValue => "这个节点没有值，请补上，例如 val: 1。".into(),
        Fault::Call(name) => format!("代码不会被运行，所以无法得知“{name}”做了什么。请直接写出最终的树。"),
        Fault::Cycle => "这里形成了环，节点成了自己的祖先。请删去这条边。".into(),
        Fault::TwoParents(value) => format!("节点 {value} 有两个父节点，请只连接一次。"),
        Fault::MissingNode(path) => format!("“{path}”还不存在，请先创建这个节点。"),
        Fault::SeveralRoots(first, second) => {
            format!("根节点不止一个：{second} 没有与 {first} 相连。请把它连上或删去。")
        }
        Fault::Orphan(value) => format!("{value} 没有父节点。请删去它，或删去它前面的一个空节点。"),
        Fault::Duplicate(value) => format!("{value} 出现了两次，每个节点的值必须互不相同。"),
        Fault::TooManyNodes => "这棵树的节点超过了 1,048,576 个，请换一棵小一些的。".into(),
        Fault::TooMuchText => "文本超过了 32 MiB，请换一段短一些的。".into(),
        Fault::TooDeep => format!("代码嵌套超过了 2,000 层。{USE_A_LIST}"),
        Fault::NotText => "这不是文本文件，请改用纯文本文件。".into(),
        Fault::Unmarked => "无法确定这个数组就是树。如果是，请在它前面写上 root =。".into(),
        Fault::Fragment => format!("这个节点外层的写法无法识别。{USE_A_LIST}"),
        Fault::OtherOrder(name) => format!("“{name}”接收的似乎不是层序数组。请按层序写出这棵树。"),
        Fault::Columns => "这一行的列数和表头不一致。请给列表加上方括号。".into(),
        Fault::Changed => "代码不会被执行，所以这里对数组的修改不会生效。请直接写出最终的数组。".into(),
    }
}

pub(super) fn note(note: Note) -> String {
    match note {
        Note::ReadAsHeap => "按层序解析会有节点找不到父节点，因此改按堆式数组解析。".into(),
        Note::OtherReading { heap, preorder } => {
            let other = match (heap, preorder) {
                (true, true) => "堆式数组或前序",
                (true, false) => "堆式数组",
                _ => "前序",
            };
            format!("已按力扣的层序解析。如果按{other}解析，会得到另一棵树。")
        }
        Note::GapMarker { marker, .. } => format!("已把 {marker} 当作空节点。"),
        Note::CountMismatch { stated, count } => {
            format!("文本中写的是 n = {stated}，实际有 {count} 个节点，以实际为准。")
        }
        Note::XAbsent(x) => format!("文本中写的是 x = {x}，但树中没有这个节点。"),
        Note::OutsideConstraints { count, numbered } => {
            let unmet = unmet_constraints(count, numbered, ["n 是奇数", "n 不超过 100", "节点的值是 1…n"]);
            format!("这棵树可以正常演示，但力扣要求：{}。", unmet.join("，"))
        }
        Note::SeveralTrees => "文本中有多个测试用例，每次只解析其中一个。".into(),
    }
}
