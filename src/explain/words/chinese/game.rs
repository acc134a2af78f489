//! The game, in Chinese.

use std::cmp::Ordering;

use crate::draw::{Count, count};
use crate::explain::words::phrases::{Label, Sentence, Unit};
use crate::notation::Notation;
use crate::solver::{Player, Score, Slip, Solution, Winner};
use crate::tree::{Region, Side};

pub(super) fn label(label: Label) -> String {
    match label {
        Label::Root(node) => format!("{node}，根节点"),
        Label::Child { node, side: Side::Left, parent } => format!("{node}，{parent} 的左子节点"),
        Label::Child { node, side: Side::Right, parent } => format!("{node}，{parent} 的右子节点"),
        Label::Region(region) | Label::RegionTag(region, None) => region_name(region).into(),
        Label::RegionTag(region, Some(size)) => format!("{}：{}", region_name(region), count(size)),
        Label::Tally(name, nodes) => format!("{name}：{}", count(nodes)),
        Label::X => "x，属于一号玩家".into(),
        Label::Owned(player) => format!("{}的节点", name(player)),
        Label::Uncoloured => "未着色".into(),
        Label::CanTake(player) => format!("{}可选", name(player)),
        Label::Wins(Winner::Red) => "一号玩家胜".into(),
        Label::Wins(Winner::Blue) => "二号玩家胜".into(),
        Label::Wins(Winner::Draw) => "平局".into(),
        Label::BlueLoses => "二号玩家负".into(),
        Label::BestY(Winner::Blue) => "最优 y".into(),
        Label::BestY(Winner::Draw) => "最优 y 只能打平".into(),
        Label::BestY(Winner::Red) => "最优 y 也会输".into(),
        Label::Centroid => "重心".into(),
        Label::Door => "入口".into(),
        Label::Hint => "提示".into(),
        Label::AsX(blue) => format!("选它作 x，二号玩家能得到 {} 个节点", count(blue)),
        Label::AsY(blue) => format!("选它作 y，二号玩家能得到 {} 个节点", count(blue)),
        Label::NotSearched => "尚未搜索".into(),
        Label::Unvisited => "尚未访问".into(),
        Label::OnStack => "在调用栈中".into(),
        Label::Counted => "已统计".into(),
        Label::NumberIsSize => "子树大小".into(),
        Label::NumberIsTotal => "二号玩家的节点数".into(),
        Label::Half(n) => format!("一半是 {}{}", count(n / 2), if n % 2 == 1 { ".5" } else { "" }),
        Label::Size(size) => format!("子树大小为 {}", count(size)),
    }
}

pub(super) fn sentence(sentence: Sentence) -> String {
    use Sentence as S;
    match sentence {
        S::PickX => "替一号玩家（红）选一个节点作为 x。".into(),
        S::WhyPickX => "x 会把树分成三个区域，胜负取决于它们的大小。".into(),
        S::NoX => "一号玩家还没有选定 x。".into(),
        S::Bare { n, x: None } => format!("一棵有 {} 个节点的二叉树。", count(n)),
        S::Bare { n, x: Some(x) } => format!("一棵有 {} 个节点的二叉树，x\u{a0}=\u{a0}{x}。", count(n)),
        S::AboutPicture => "二叉树着色游戏中的一棵二叉树。".into(),
        S::Result(score) => format!("{}。", result(score)),
        S::Verdict(solution, y) => match (solution.winner, y, result(solution.score())) {
            (_, None, result) => format!("二号玩家没有节点可选，{result}。"),
            (Winner::Red, _, result) => format!("y 怎么选都赢不了，{result}。"),
            (_, Some(y), result) => format!("选 y\u{a0}=\u{a0}{y}，{result}。"),
        },
        S::Answer(answer) => format!("答案：{answer}"),
        S::Reason(Solution { best_y: None, .. }) => "三个区域都是空的。".into(),
        S::Reason(solution) => {
            let largest = largest(solution);
            let size = count(solution.blue());
            let n = count(solution.size());
            let share = match solution.winner {
                Winner::Blue => "超过一半",
                Winner::Red => "不到一半",
                Winner::Draw => "恰好一半，赢不了",
            };
            format!("二号玩家（蓝）只能占一个区域。{largest}，占 {n} 个节点中的 {size} 个，{share}。")
        }
        S::OneCentroid(x) => format!(
            "数字表示以该节点为 x 时，二号玩家能得到多少节点。一号玩家只有选重心 {x} 才能赢：\
             选别的节点，重心所在的区域就会超过一半。"
        ),
        S::TwoCentroids(first, second) => format!(
            "数字表示以该节点为 x 时，二号玩家能得到多少节点。一号玩家只有选重心 {first} 或 {second} 才能打平：\
             选别的节点，重心所在的区域就会超过一半。"
        ),
        S::EveryY => {
            "数字表示以该节点为 y 时，二号玩家最终能得到多少节点。y 离 x 越远，被对手沿途抢走的就越多。"
                .into()
        }

        S::Question(x) => format!("一号玩家（红）选了 x\u{a0}=\u{a0}{x}，二号玩家（蓝）能赢吗？"),
        S::HowToAnswer => "能赢，就点出必胜的 y；否则点“怎么选都赢不了”。".into(),
        S::Right => "答对了！".into(),
        S::RightY(score, y) => format!("答对了！选 y\u{a0}=\u{a0}{y}，{}。", result(score)),
        S::WrongY { y, blue, n } => {
            format!("不对，y\u{a0}=\u{a0}{y} 只能得到 {} 个节点中的 {} 个。", count(n), count(blue))
        }
        S::CouldKeepMore => "换一个 y 可以全部守住。".into(),
        S::WrongNone => "不对，其实有能赢的 y。".into(),
        S::FindIt => "你觉得是哪个节点？点它试试。".into(),
        S::Trying(Some(y)) => format!("二号玩家选 y\u{a0}=\u{a0}{y}，一号玩家应对中……"),
        S::Trying(None) => "二号玩家尽力一试，一号玩家应对中……".into(),
        S::Refuted(reply) => {
            let reply = reply.map_or(String::new(), |node| format!("一号玩家的应对是节点 {node}。"));
            format!("{reply}换一个 y 会更好吗？")
        }
        S::CountQuestion(x) => format!("一号玩家选了 x\u{a0}=\u{a0}{x}，每个区域各有几个节点？"),
        S::HowToCount => "像你的程序那样数一数，填上三个数。".into(),
        S::Recount(region, given) => format!("{}不是 {given} 个节点。", region_name(region)),

        S::ThinkOfX => "二号玩家会往最宽敞的地方去。选哪个 x，留给它的地方最小？".into(),
        S::ThinkOfY => "二号玩家能越过 x 吗？哪些节点它到得了，哪些会被一号玩家抢先？".into(),
        S::ThinkOfMove => "哪些空节点双方都还到得了？谁会先到？".into(),
        S::ThinkOfCounts => "有两个区域挂在 x 下面。数完这两个，还剩下什么？".into(),
        S::SeeRegions => "x 把树分成了这几个区域。各有几个节点？".into(),
        S::SeeDoor(solution, door) => format!(
            "{}，占 {} 个节点中的 {} 个。它的入口是紧挨着 x 的节点 {door}。",
            largest(solution),
            count(solution.size()),
            count(solution.blue())
        ),
        S::LeaveRoot => "以根节点为 x，会分出这几个区域。哪个区域过半，就往哪边走。".into(),
        S::IsCentre => "在这里，没有哪个区域过半。".into(),
        S::FillIn => "双方的地盘已经接壤，剩下的节点按什么顺序走都一样。".into(),
        S::Race => "抢占双方之间的路径：谁先走，正中间的节点就归谁。".into(),
        S::EvenSplit => "双方之间的路径正好对半分，这一步怎么走都不亏。".into(),

        S::RedOpens => "一号玩家（红）先手：任选一个节点作为 x。".into(),
        S::BlueAnswers => "轮到二号玩家（蓝）：另选一个节点作为 y。".into(),
        S::ToMove(player) => format!("轮到{}：选一个带虚线框的节点。", name(player)),
        S::Turn(player) => format!("轮到{}。", name(player)),
        S::OwnResult(own, other) => {
            let result = match own.cmp(&other) {
                Ordering::Less => "你输了",
                Ordering::Equal => "打平了",
                Ordering::Greater => "你赢了",
            };
            format!("{result}，{} 比 {}。", count(own), count(other))
        }
        S::Took { player, role, node, cost } => took(player, role, node, cost),
        S::Passes(player) => format!("{}无处可走，跳过回合。", name(player)),
        S::FillsIn(player) => format!("剩下的节点都归{}。", name(player)),
        S::Take(node) => format!("可以选 {node}。"),

        S::StartCounting => "从根节点出发，一次遍历求出每棵子树的大小。".into(),
        S::Enter(node, side, is_leaf) => {
            let plan = if is_leaf { "它是叶节点" } else { "先统计它的子树" };
            match side {
                Some(Side::Left) => format!("进入左子节点 {node}，{plan}。"),
                Some(Side::Right) => format!("进入右子节点 {node}，{plan}。"),
                None => format!("进入根节点 {node}，{plan}。"),
            }
        }
        S::Record(node, [left, right, size]) => {
            format!("{node} 就是 x：记下左子树大小 {left}、右子树大小 {right}，再返回 {size}。")
        }
        S::Leave(node, [left, right, size]) => format!(
            "离开 {node}，返回子树大小：{left}\u{a0}+\u{a0}{right}\u{a0}+\u{a0}1\u{a0}=\u{a0}{size}。"
        ),
        S::ParentSide(n, [left, right, parent]) => {
            format!("其余节点都在父节点一侧：{n} − ({left} + {right} + 1) = {parent}。")
        }
        S::Largest([left, right, parent], most) => format!("{left}、{right}、{parent} 中最大的是 {most}。"),
        S::Compare(largest, n, true) => format!("{largest} 超过了 {n} 的一半。"),
        S::Compare(largest, n, false) => format!("{largest} 没有超过 {n} 的一半。"),
        S::StepOf(step, last) => format!("第 {step} 步，共 {last} 步。"),
        S::Depth(now, most) => format!("调用栈当前 {now} 层，最深 {most} 层。"),

        S::PlayEveryGame => "枚举每个 y，把所有可能的对局都下一遍。".into(),
        S::TooBigToSearch => "这棵树太大，暴力搜索跑不完。".into(),
        S::Outlook { games, is_lower_bound: true, wait } => {
            format!("要下 {} 局以上，{}以上。", Count(games), duration(wait))
        }
        S::Outlook { games, wait, .. } => format!("大约要下 {} 局，{}。", Count(games), duration(wait)),
        S::Stopped(games) => format!("已暂停，目前下了 {} 局。更换 x 或切换模式后会从头开始。", Count(games)),
        S::Agreement(true) => "暴力搜索与计数法的结果一致。".into(),
        S::Agreement(false) => "暴力搜索与计数法的结果不一致。".into(),
        S::Played(games) => format!(
            "按规则逐一枚举，共下了 {} 局。数字表示以该节点为 y 时，二号玩家能得到多少节点。",
            Count(games)
        ),

        S::Candidates => "单凭一个错误答案分不清原因。下面只是候选：它们在这个用例上都会出错。".into(),
        S::NoMistakeApplies => "这个用例测不出六种常见错误中的任何一种。".into(),
        S::CountsAreRight => "三个数都对。".into(),
        S::BlameComparison(true) => "所以问题出在最后的比较上。".into(),
        S::BlameComparison(false) => "如果你的答案不同，问题就出在最后的比较上。".into(),
        S::AnswerIsRight => "你在这个用例上的答案是对的。".into(),
        S::WrongCount { region, given, size } => {
            format!("{}有 {} 个节点，你算出的是 {given}。", region_name(region), count(size))
        }
        S::NothingFits => "已知的原因都对不上这组数字。".into(),
        S::CausesFit => "下面的写法会得到同样的结果，但你的原因也可能是别的。".into(),
        S::Slip(kind) => slip(kind).into(),
        S::TextHasNoX(None) => "文本中没有 x。".into(),
        S::TextHasNoX(Some(x)) => format!("文本中没有 x，这里仍是 x\u{a0}=\u{a0}{x}。请在树上点出你的 x。"),
        S::QuizEnded => "测验已结束。".into(),
        S::ExpectsOtherwise(expected, found) => format!(
            "文本中的预期结果是 {expected}，这棵树的答案却是 {found}。可能是解析有误，请核对图中的树和 x。"
        ),
        S::WhichCase { number, count } => format!("文本中有 {count} 个测试用例，当前是第 {number} 个。"),
        S::ReadAs(Notation::LevelOrder) => "已按层序解析。".into(),
        S::ReadAs(Notation::Heap) => "已按堆式数组解析。".into(),
        S::ReadAs(Notation::Preorder) => "已按前序解析。".into(),
        S::NothingNew => "粘贴的内容与框里的相同，没有任何变化。".into(),
        S::CountsNeedX => "这是某个 x 的三个计数。请先选中那个节点，再粘贴一次。".into(),
        S::CanCheck => "这是一份题解。检查程序可以找出它答错的最小用例。".into(),
        S::CopyNeedsX => "测试用例需要 x。先选一个节点，才能复制。".into(),
        S::Shortened(length) => {
            format!("全文共 {length} 个字符，这里只显示一部分。全选后可以复制、剪切或替换全文。")
        }
    }
}

fn slip(slip: Slip) -> &'static str {
    match slip {
        Slip::CountsNotKept => "两个数始终是 0：可能记到了局部变量里，也可能根本没找到 x。",
        Slip::CountsAtRoot => "这是根节点的计数。应当只在节点是 x 时记录。",
        Slip::CountsOverwritten => "所有调用共用同一对变量，更深的调用会覆盖它们。请改用局部变量。",
        Slip::HeightForSize => "这是 x 两棵子树的高度。求大小要把两边相加。",
        Slip::EdgesForNodes => "数的是边。子树的节点数比边数多 1。",
        Slip::XInSubtrees => "x 被算进了两棵子树，而它不属于任何一棵。",
        Slip::XNotSubtracted => "x 被算进了父节点一侧，应当把它也减去。",
        Slip::ValuesAsPlaces => "把 2x 和 2x + 1 当成了 x 的子节点。应当沿着树的指针走。",
    }
}

pub(super) fn name(player: Player) -> &'static str {
    match player {
        Player::Red => "一号玩家",
        Player::Blue => "二号玩家",
    }
}

pub(super) fn region_name(region: Region) -> &'static str {
    match region {
        Region::Left => "左子树",
        Region::Right => "右子树",
        Region::Parent => "父节点一侧",
    }
}

fn largest(solution: Solution) -> String {
    let rank = if solution.has_tie() { "并列最大的有" } else { "最大的是" };
    format!("{rank}{}", region_name(solution.largest()))
}

fn result(Score { red, blue }: Score) -> String {
    let [high, low] = [red.max(blue), red.min(blue)].map(count);
    match Winner::when_blue_gets(blue, red + blue) {
        Winner::Blue => format!("二号玩家以 {high} 比 {low} 获胜"),
        Winner::Red => format!("一号玩家以 {high} 比 {low} 获胜"),
        Winner::Draw => format!("双方 {high} 比 {low} 打平"),
    }
}

fn took(player: Player, role: Option<&str>, node: i32, cost: u32) -> String {
    let node = role.map_or(format!("节点 {node}"), |role| format!(" {role} = {node}"));
    match cost {
        0 => format!("{}选了{node}。", name(player)),
        _ => format!("{}选了{node}，亏了 {} 个节点。", name(player), count(cost)),
    }
}

fn duration(wait: Option<(u64, Unit)>) -> String {
    let Some((number, unit)) = wait else { return "很快就能跑完".into() };
    format!("预计需要 {} {}", Count(number), ["秒", "分钟", "小时", "天", "年"][unit as usize])
}
