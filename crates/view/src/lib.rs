//! Leptos's `view!` syntax, compiled for a small download.
//!
//! Leptos's own macro gives each element and attribute a type, and so code, of its own. This one
//! turns a run of elements into one HTML string with marked holes, which the app's
//! `template::Template` fills. Components, signals and reactive children are Leptos's.

mod component;
mod element;

use proc_macro2::TokenStream;
use quote::quote;
use rstml::node::Node;
use syn::spanned::Spanned;

/// Builds an `AnyView` from markup.
///
/// Besides plain attributes, an element takes `on:EVENT`, `class:NAME`, `style:NAME`,
/// `prop:value`, `prop:checked`, `inner_html`, and `use:element`, a closure that is given the
/// element. A value or a child that is a closure is reactive. A component takes what it wraps as
/// `children: AnyView`.
#[proc_macro]
pub fn view(markup: proc_macro::TokenStream) -> proc_macro::TokenStream {
    expand(markup.into()).unwrap_or_else(syn::Error::into_compile_error).into()
}

fn expand(markup: TokenStream) -> syn::Result<TokenStream> {
    siblings(&rstml::parse2(markup)?)
}

/// An expression that gives these nodes as one view.
fn siblings(nodes: &[Node]) -> syn::Result<TokenStream> {
    let views = nodes.iter().map(view_of).collect::<syn::Result<Vec<_>>>()?;
    Ok(match views.as_slice() {
        [only] => only.clone(),
        _ => quote!(crate::template::group(::std::vec![#(#views),*])),
    })
}

fn view_of(node: &Node) -> syn::Result<TokenStream> {
    let child = |value| quote!(crate::template::Child::into_child(#value));
    match node {
        Node::Element(tag) if component::is_component(tag) => Ok(child(component::call(tag)?)),
        Node::Element(tag) => element::template(tag),
        Node::Text(text) => Ok(child(quote!(#text))),
        Node::Block(block) => Ok(child(unbraced(quote!(#block)))),
        other => Err(syn::Error::new(other.span(), "put text in quotes, and code in braces")),
    }
}

/// Takes the braces off a block of one expression, which would otherwise draw a warning.
fn unbraced(block: TokenStream) -> TokenStream {
    match syn::parse2::<syn::Block>(block.clone()).map(|block| block.stmts).as_deref() {
        Ok([syn::Stmt::Expr(only, None)]) => quote!(#only),
        _ => block,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn html(markup: TokenStream) -> String {
        let nodes = rstml::parse2(markup).unwrap();
        let Node::Element(root) = &nodes[0] else { panic!("not an element") };
        element::Markup::of(root).unwrap().html
    }

    #[test]
    fn fixed_markup_is_one_string_with_its_text_escaped() {
        assert_eq!(
            html(quote!(<p title="a\"b" hidden>"1 < 2 & 3"<input readonly /></p>)),
            r#"<p title="a&quot;b" hidden>1 &lt; 2 &amp; 3<input readonly></p>"#
        );
    }

    #[test]
    fn each_hole_is_marked_in_the_order_that_it_is_filled() {
        assert_eq!(
            html(quote!(<a href=address on:click=go class:on=is_on>{name}<Art of=icon /></a>)),
            r#"<a _="href on:click class:on"><template _></template><template _></template></a>"#
        );
    }

    #[test]
    fn a_lone_svg_shape_is_parsed_inside_an_svg() {
        assert_eq!(html(quote!(<g><path /></g>)), "<svg ^><g><path></path></g></svg>");
    }

    #[test]
    fn bare_words_are_refused() {
        let error = expand(quote!(<p>hello</p>)).unwrap_err();
        assert_eq!(error.to_string(), "put text in quotes, and code in braces");
    }
}
