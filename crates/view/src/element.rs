//! A tree of elements, as an HTML string and the code that fills its holes.
//!
//! A hole is marked by the attribute `_`. On a `<template>` it stands for a child; on any other
//! element it lists the attributes and events that are bound there.

use std::fmt::Write;

use proc_macro2::{Ident, Span, TokenStream};
use quote::quote;
use rstml::node::Node;
use syn::spanned::Spanned;

use crate::component::{Tag, attributes, is_component};

const WITHOUT_END_TAG: [&str; 4] = ["br", "hr", "img", "input"];
/// The browser knows that these are SVG only if it meets them inside an `<svg>`.
const SVG_SHAPES: [&str; 8] = ["circle", "g", "line", "path", "polyline", "rect", "text", "use"];

#[derive(Default)]
pub struct Markup {
    pub html: String,
    /// A call to a method of `Template` for each hole, in document order.
    fillers: Vec<TokenStream>,
}

pub fn template(root: &Tag) -> syn::Result<TokenStream> {
    let Markup { html, fillers } = Markup::of(root)?;
    let template = Ident::new("template", Span::mixed_site());
    let mutable = (!fillers.is_empty()).then_some(quote!(mut));
    Ok(quote!({
        let #mutable #template = crate::template::Template::new(#html);
        #(#template.#fillers;)*
        #template.finish()
    }))
}

impl Markup {
    pub fn of(root: &Tag) -> syn::Result<Self> {
        let mut markup = Self::default();
        markup.element(root)?;
        if SVG_SHAPES.contains(&root.name().to_string().as_str()) {
            markup.html = format!("<svg ^>{}</svg>", markup.html);
        }
        Ok(markup)
    }

    fn element(&mut self, tag: &Tag) -> syn::Result<()> {
        let name = tag.name().to_string();
        let _ = write!(self.html, "<{name}");
        self.attributes(tag)?;
        self.html.push('>');
        for child in tag.children() {
            match child {
                Node::Element(tag) if !is_component(tag) => self.element(tag)?,
                Node::Text(text) => self.html += &escaped(&text.value_string()),
                hole => {
                    let view = crate::view_of(hole)?;
                    self.html += "<template _></template>";
                    self.fillers.push(quote!(child(#view)));
                }
            }
        }
        if !WITHOUT_END_TAG.contains(&name.as_str()) {
            let _ = write!(self.html, "</{name}>");
        }
        Ok(())
    }

    fn attributes(&mut self, tag: &Tag) -> syn::Result<()> {
        let mut bound = Vec::new();
        for attribute in attributes(tag)? {
            let key = attribute.key.to_string();
            let is_plain = !key.contains(':') && key != "inner_html";
            match (attribute.value(), attribute.value_literal_string()) {
                (None, _) if is_plain => _ = write!(self.html, " {key}"),
                (_, Some(text)) if is_plain => {
                    _ = write!(self.html, " {key}=\"{}\"", escaped(&text))
                }
                (None, _) => return Err(syn::Error::new(attribute.span(), "this needs a value")),
                (Some(value), _) => {
                    self.fillers.push(filler(
                        &key,
                        crate::unbraced(quote!(#value)),
                        attribute.span(),
                    ));
                    bound.push(key);
                }
            }
        }
        if !bound.is_empty() {
            let _ = write!(self.html, " _=\"{}\"", bound.join(" "));
        }
        Ok(())
    }
}

fn filler(key: &str, value: TokenStream, span: Span) -> TokenStream {
    if let Some(event) = key.strip_prefix("on:") {
        let event = Ident::new(event, span);
        quote!(on(::leptos::ev::#event, #value))
    } else if key == "use:element" {
        quote!(with_element(#value))
    } else {
        quote!(attribute(#value))
    }
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}
