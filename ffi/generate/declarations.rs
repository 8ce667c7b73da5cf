//! Reads the header, for the bindings that must declare its contents again.

use crate::names::{join, wrapper_lists};

/// A type and a name.
pub type Declaration<'a> = (&'a str, &'a str);

/// One member of a struct, with its length if it is an array.
pub struct Member<'a> {
    pub kind: &'a str,
    pub name: &'a str,
    pub length: Option<u32>,
}

/// The header without its comments, and without `struct` before a type's name.
pub fn code(header: &str) -> String {
    join(header.lines(), "\n", |line| line.split("//").next().unwrap().replace("struct Qv", "Qv"))
}

/// The name and value of each constant.
pub fn defines(header: &str) -> impl Iterator<Item = (&str, &str)> {
    header.lines().filter_map(|line| line.strip_prefix("#define ")?.split_once(' '))
}

fn declaration(text: &str) -> Declaration<'_> {
    let (kind, name) = text.trim().split_at(text.trim().rfind([' ', '*']).unwrap() + 1);
    (kind.trim(), name)
}

/// The name and value of each constant that no enum holds.
pub fn loose_constants(header: &str) -> impl Iterator<Item = (&str, &str)> {
    let mut listed = Vec::new();
    for list in wrapper_lists() {
        listed.extend(list.members.iter().filter(|member| member.number >= 0).map(|member| list.constant(member)));
    }
    defines(header).filter(move |(name, _)| !listed.contains(&name.to_string()))
}

/// Each function, and its parameters.
pub fn prototypes(code: &str) -> impl Iterator<Item = (Declaration<'_>, Vec<Declaration<'_>>)> {
    code.split(';').filter_map(|statement| statement.strip_suffix(')')?.split_once('(')).map(|(start, parameters)| {
        let parameters = parameters.split(',').filter(|&text| text != "void").map(declaration);
        (declaration(start.lines().last().unwrap()), parameters.collect())
    })
}

/// Each struct's name, and its members.
pub fn records(code: &str) -> impl Iterator<Item = (&str, Vec<Member<'_>>)> {
    let member = move |text| {
        let (kind, name) = declaration(text);
        let Some((name, length)) = name.strip_suffix(']').and_then(|array| array.split_once('[')) else {
            return Member { kind, name, length: None };
        };
        let length = defines(code).find(|define| define.0 == length).map_or(length, |define| define.1);
        Member { kind, name, length: Some(length.parse().unwrap()) }
    };
    code.split("typedef ")
        .filter_map(|text| text.split_once('}')?.0.split_once(" {"))
        .filter(|(name, _)| name.starts_with("Qv") && !name.contains([';', ' ']))
        .map(move |(name, body)| (name, body.trim().split_terminator(';').map(member).collect()))
}
