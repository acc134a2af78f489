//! A statement that gives a node to a variable or to another node's field.

use super::constructor::Field;
use super::expression::{self, Start};
use super::forest::Forest;
use super::graph::{Graph, Handle};
use super::path::{self, Path};
use crate::notation::context::Context;
use crate::notation::error::{Fault, ParseError};
use crate::notation::lexer::Lexer;
use crate::notation::token::{Bracket, Kind, Token};
use crate::notation::words;

pub(super) struct Assignment<'a> {
    targets: Vec<Path<'a>>,
    /// One for `a.left = b = c`, and two for `a, b = c, d`.
    values_wanted: usize,
    value: Start,
    is_keyword: bool,
    /// A target is a field of a known node.
    pub changes_node: bool,
    /// `nodes[1].left = nodes[2]` is part of a tree even if a loop made the nodes, and so none is known.
    pub links_elements: bool,
}

impl<'a> Assignment<'a> {
    /// The assignment whose equals sign was just taken, if it concerns nodes. The lexer then moves to its value.
    pub fn find(equals: Token, lexer: &mut Lexer<'a>, context: &Context<'a>, graph: &Graph) -> Option<Self> {
        const LONGEST_CHAIN: usize = 8;
        let is_keyword = context.is_inside(Bracket::Round);
        let mut targets = path::targets(context.clause, equals, !is_keyword)?;
        let values_wanted = targets.len();
        let (mut at_value, mut ahead) = (*lexer, *lexer);
        while values_wanted == 1
            && targets.len() < LONGEST_CHAIN
            && let Some(target) = Path::read(&mut ahead)
            && ahead.eat(Kind::Equals)
        {
            targets.push(target);
            at_value = ahead;
        }

        let value = expression::start(at_value, graph);
        let has_field = |target: &Path| !target.is_whole() && !target.is_own_field();
        let changes_node = targets.iter().any(|target| has_field(target) && graph.knows(target));
        let links_elements = graph.is_empty()
            && targets[0].names_child()
            && targets[0].is_element()
            && Path::read(&mut { at_value }).is_some_and(|value| value.is_element());
        let concerns_nodes = match value {
            Start::Nothing => changes_node || links_elements,
            Start::Gap => changes_node || !(graph.is_empty() || targets.iter().any(has_field)),
            Start::Known | Start::Possible | Start::Sure => true,
        };
        concerns_nodes.then(|| {
            *lexer = at_value;
            Self { targets, values_wanted, value, is_keyword, changes_node, links_elements }
        })
    }

    pub fn start(&self) -> usize {
        self.targets[0].first.start
    }

    /// Reads the values and assigns them. Gives a node of the tree that was changed.
    pub fn carry_out(
        &self,
        lexer: &mut Lexer<'a>,
        forest: &mut Forest<'a>,
    ) -> Result<Option<Handle>, ParseError> {
        let Forest { graph, claimed, finished, doubtful, .. } = forest;
        let first = &self.targets[0];
        if self.is_keyword && self.value == Start::Sure && Field::is_child(first.first) {
            return Err(Fault::Fragment.at(first.first.span()));
        }
        if let Some((Field::Value, _)) = first.fields.last().filter(|_| self.targets.len() == 1) {
            let owner = graph.owner_of_last_field(first)?;
            return graph.give_value(owner, lexer.next_code()).map(|()| Some(owner));
        }

        let (earlier, newest) = (graph.len(), graph.since(0).next_back());
        let values = self.read_values(lexer, graph);
        if self.value == Start::Possible {
            doubtful.extend(graph.since(earlier));
        }
        let values = values?;
        // In `Node *a, *b = c` only the last name gets a value.
        for (index, target) in self.targets[self.values_wanted - values.len()..].iter().enumerate() {
            let value = values[index.min(values.len() - 1)];
            match target.fields.last() {
                Some(&(Field::Child(side), _)) if !target.is_own_field() => {
                    let span = target.prefix(target.fields.len()).0;
                    graph.link(graph.owner_of_last_field(target)?, side, value, span)?;
                }
                Some(_) => {}
                None => {
                    // A root's last variable that is given a new node starts the next test case.
                    let abandoned =
                        graph.name(target.variable, value).filter(|_| value.is_none() || value > newest);
                    finished.extend(abandoned);
                    claimed.extend(abandoned);
                    claimed.extend(value.filter(|_| abandoned.is_some() || words::is_tree_name(target.last)));
                }
            }
        }
        Ok(values[0])
    }

    fn read_values(
        &self,
        lexer: &mut Lexer<'a>,
        graph: &mut Graph<'a>,
    ) -> Result<Vec<Option<Handle>>, ParseError> {
        let mut values = vec![expression::read(lexer, graph)?];
        while values.len() < self.values_wanted && lexer.eat(Kind::Comma) {
            values.push(expression::read(lexer, graph)?);
        }
        expression::refuse_leftover(*lexer).map(|()| values)
    }
}
