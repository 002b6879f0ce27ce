//! Calls to Leptos components.

use proc_macro2::TokenStream;
use quote::quote;
use rstml::Infallible;
use rstml::node::{KeyedAttribute, NodeAttribute, NodeElement};
use syn::spanned::Spanned;

pub type Tag = NodeElement<Infallible>;

/// A component's name starts with a capital, after any path.
pub fn is_component(tag: &Tag) -> bool {
    let name = tag.name().to_string();
    name.rsplit("::").next().is_some_and(|name| name.starts_with(char::is_uppercase))
}

pub fn attributes(tag: &Tag) -> syn::Result<Vec<&KeyedAttribute>> {
    let keyed = tag.attributes().iter().map(|attribute| match attribute {
        NodeAttribute::Attribute(keyed) => Ok(keyed),
        spread => Err(syn::Error::new(spread.span(), "name each attribute")),
    });
    keyed.collect()
}

pub fn call(tag: &Tag) -> syn::Result<TokenStream> {
    let name = tag.name();
    let mut props = quote!(::leptos::component::component_props_builder(&#name));
    for attribute in attributes(tag)? {
        let key = &attribute.key;
        let value = attribute.value().map_or(quote!(#key), |value| crate::unbraced(quote!(#value)));
        props.extend(quote!(.#key(#value)));
    }
    if !tag.children().is_empty() {
        let children = crate::siblings(tag.children())?;
        props.extend(quote!(.children(#children)));
    }
    Ok(quote!(::leptos::prelude::IntoAny::into_any(
        ::leptos::component::component_view(&#name, #props.build())
    )))
}
