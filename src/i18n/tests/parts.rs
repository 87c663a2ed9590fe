//! What the messages of a language are made of.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};

use crate::i18n::Language;

/// Of a message or a variant, with all that is nested in it.
#[derive(Default)]
pub struct Parts {
    pub text: String,
    pub arguments: BTreeSet<&'static str>,
    /// Other messages, terms and functions.
    pub references: BTreeSet<String>,
    pub choices: Vec<Choice>,
}

/// Variants, of which an argument picks one.
pub struct Choice {
    pub argument: &'static str,
    /// By their keys.
    pub variants: BTreeMap<&'static str, Parts>,
}

/// By their ids. A term's begins with `-`.
pub fn messages(language: &Language) -> BTreeMap<String, Parts> {
    let resource = fluent_syntax::parser::parse(language.source).unwrap_or_else(|(read, _)| read);
    let messages = resource.body.into_iter().filter_map(|entry| match entry {
        Entry::Message(message) => Some((message.id.name.into(), Parts::of(&message.value?))),
        Entry::Term(term) => Some((format!("-{}", term.id.name), Parts::of(&term.value))),
        _ => None,
    });
    messages.collect()
}

impl Parts {
    fn of(pattern: &Pattern<&'static str>) -> Parts {
        let mut parts = Parts::default();
        parts.add(pattern);
        parts
    }

    fn add(&mut self, pattern: &Pattern<&'static str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.text += value,
                PatternElement::Placeable { expression } => self.add_expression(expression),
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&'static str>) {
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        match inline {
            InlineExpression::VariableReference { id } => {
                self.arguments.insert(id.name);
            }
            InlineExpression::MessageReference { id, .. }
            | InlineExpression::FunctionReference { id, .. } => {
                self.references.insert(id.name.into());
            }
            InlineExpression::TermReference { id, .. } => {
                self.references.insert(format!("-{}", id.name));
            }
            InlineExpression::Placeable { expression } => self.add_expression(expression),
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
        }
        let Expression::Select { variants, .. } = expression else { return };
        variants.iter().for_each(|variant| self.add(&variant.value));
        if let InlineExpression::VariableReference { id } = inline {
            let variants = variants.iter().map(|variant| {
                let (VariantKey::Identifier { name: key }
                | VariantKey::NumberLiteral { value: key }) = variant.key;
                (key, Parts::of(&variant.value))
            });
            self.choices.push(Choice { argument: id.name, variants: variants.collect() });
        }
    }
}
