// swift-format-ignore-file: AlwaysUseLowerCamelCase
// Capitalised, so that tags read like the components that stand beside them in a template.

/// `<article>`: something that stands by itself, such as a receipt.
public let Article = Tag("article")
/// `<button>`. In a form it submits, unless its type is `button`.
public let Button = Tag("button")
/// `<code>`: text to be copied exactly.
public let Code = Tag("code")
/// `<dd>`: what is said of a `Term`.
public let Definition = Tag("dd")
/// `<details>`: folds away all but its `Summary`.
public let Details = Tag("details")
/// `<dialog>`: a sheet over the page.
public let Dialog = Tag("dialog")
/// `<div>`: a block with no meaning of its own.
public let Div = Tag("div")
/// `<em>`: stressed words.
public let Emphasis = Tag("em")
/// `<fieldset>`: controls that answer one question.
public let Fieldset = Tag("fieldset")
/// `<footer>`: the end of a page or an article.
public let Footer = Tag("footer")
/// `<form>`: controls that are submitted together.
public let Form = Tag("form")
/// `<h1>`: the page's one main heading.
public let H1 = Tag("h1")
/// `<h2>`: the heading of a section.
public let H2 = Tag("h2")
/// `<h3>`: a heading under an `H2`.
public let H3 = Tag("h3")
/// `<h4>`: a heading under an `H3`.
public let H4 = Tag("h4")
/// `<h5>`: a heading under an `H4`.
public let H5 = Tag("h5")
/// `<h6>`: the lowest heading.
public let H6 = Tag("h6")
/// `<header>`: the start of a page or an article.
public let Header = Tag("header")
/// `<img>`. It needs an `alt`, if only an empty one.
public let Image = Tag("img", isVoid: true)
/// `<input>`: a field, a tick box or a radio button.
public let Input = Tag("input", isVoid: true)
/// `<label>`: names the control inside it.
public let Label = Tag("label")
/// `<legend>`: the question of a `Fieldset`.
public let Legend = Tag("legend")
/// `<br>`: a new line within a paragraph.
public let LineBreak = Tag("br", isVoid: true)
/// `<a>`: a link, by `.href`.
public let Link = Tag("a")
/// `<ul>`: a list whose order doesn't matter.
public let List = Tag("ul")
/// `<li>`: one entry of a `List` or a `NumberedList`.
public let ListItem = Tag("li")
/// `<main>`: what the page is about.
public let Main = Tag("main")
/// `<nav>`: links around the site.
public let Nav = Tag("nav")
/// `<noscript>`: shown only where scripts are off.
public let NoScript = Tag("noscript")
/// `<ol>`: a list whose order matters.
public let NumberedList = Tag("ol")
/// `<option>`: one entry of a `Select`.
public let Option = Tag("option")
/// `<p>`: a paragraph.
public let Paragraph = Tag("p")
/// `<pre>`: text that keeps its spaces and line breaks.
public let Preformatted = Tag("pre")
/// `<blockquote>`: someone else's words.
public let Quote = Tag("blockquote")
/// `<hr>`: a line across.
public let Rule = Tag("hr", isVoid: true)
/// `<section>`: a part of the page with a heading.
public let Section = Tag("section")
/// `<select>`: a menu of `Option`s.
public let Select = Tag("select")
/// `<small>`: small print.
public let Small = Tag("small")
/// `<span>`: a run of text with no meaning of its own.
public let Span = Tag("span")
/// `<strong>`: important words.
public let Strong = Tag("strong")
/// `<summary>`: what shows of a folded `Details`.
public let Summary = Tag("summary")
/// `<template>`: markup that a script copies and fills.
public let Template = Tag("template")
/// `<dt>`: a name in `Terms`.
public let Term = Tag("dt")
/// `<dl>`: names, each with its `Definition`.
public let Terms = Tag("dl")
/// `<textarea>`: a field of several lines.
public let TextArea = Tag("textarea")
