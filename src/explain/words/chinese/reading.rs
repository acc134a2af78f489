//! Why a text was refused, and the notes on one that was read, in Chinese.

use crate::explain::words::phrases::unmet_constraints;
use crate::notation::{Fault, Note, Origin};

pub(super) fn fault(fault: &Fault) -> String {
    const USE_A_LIST: &str = "请把树写成一维数组，例如 [1,2,3,null,4]。";
    const WRITE_IT_OUT: &str = "请直接写出最终的树，或把它打印出来再粘贴。";
    match fault {
        Fault::NoTree => format!("这段文本里没有树。{USE_A_LIST}"),
        Fault::OnlySolution => "这是一份题解，没有测试用例。请加上一棵树，例如 root = [1,2,3]。".into(),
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
        Fault::Call(name) => format!("代码不会被运行，所以无法得知“{name}”做了什么。{WRITE_IT_OUT}"),
        Fault::Cycle => "这里形成了环，节点成了自己的祖先。请删去这条边。".into(),
        Fault::TwoParents(value) => format!("节点 {value} 有两个父节点，请只连接一次。"),
        Fault::MissingNode(path) => format!("“{path}”还不存在，请先创建这个节点。"),
        Fault::Undefined(name) => format!("没有找到给“{name}”赋值的可解析语句，请在这一行之前补上。"),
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
        Fault::Code(code) => format!("代码不会被运行，所以无法得知“{code}”的结果。{WRITE_IT_OUT}"),
        Fault::Branch(code) => {
            format!("代码不会被运行，所以无法得知“{code}”是否执行、执行几次。{WRITE_IT_OUT}")
        }
        Fault::Condition(word) => {
            format!("代码不会被运行，所以无法得知这个“{word}”会选哪个用例。请只保留需要的那次调用。")
        }
        Fault::OtherList(name) => {
            format!("“{name}”这个名字表示的不是层序的树。如果这个数组就是，请把它命名为 root。")
        }
        Fault::OtherConstructor(name) => {
            format!("这段文本里的“{name}”并非依次接收值、左子节点和右子节点并原样保存。{USE_A_LIST}")
        }
        Fault::TooMuchOtherText => "除去最长的数组，文本仍超过 4 MiB。请只保留需要的用例。".into(),
        Fault::TooMuchCode => "程序太长，无法逐句解析。请只保留需要的用例。".into(),
        Fault::TooManyLists => "这个数组前面已有 1,000 多个数组。请只保留需要的用例。".into(),
        Fault::OtherOrder(name) => {
            format!("“{name}”接收的似乎不是层序数组。请只粘贴数组本身，或把最终的树打印出来再粘贴。")
        }
        Fault::Columns => "这一行的列数和表头不一致。请给列表加上方括号。".into(),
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
        Note::MayBeGap { marker, .. } => {
            format!("已把 {marker} 当作节点的值。如果它表示空节点，请改写成 null。")
        }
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

pub(super) fn taken(tree: &str, x: Option<i32>, origin: Origin) -> String {
    let Origin { first, last, .. } = origin;
    let lines = if first == last { format!("第 {first} 行") } else { format!("第 {first}–{last} 行") };
    match (x, origin.x) {
        (None, _) => format!("从{lines}读到 {tree}，没有读到 x。"),
        (Some(x), None) => format!("从{lines}读到 {tree} 和 x = {x}。"),
        (Some(x), Some(line)) => format!("从{lines}读到 {tree}，从第 {line} 行读到 x = {x}。"),
    }
}
