//! Pairs the parts of one operation's messages: statuses, media types, parameters and headers.

use super::{fields, unseen};
use crate::diff::answer::{Finding, FindingKind};
use crate::diff::comparison::Question;
use crate::error::Result;
use crate::files::{Body, Direction, Fragment, Message, Operation, Parameter};
use agent_contracts_core::message::Quoted;
use std::collections::{BTreeSet, HashMap};

#[derive(Default)]
pub struct Pairing {
    pub findings: Vec<Finding>,
    /// About what the new API receives, and about what it sends.
    pub inbound: Vec<Question>,
    pub outbound: Vec<Question>,
    looked_at: usize,
}

/// One message, old and new.
struct Exchange<'e, 'a> {
    operations: [&'e Operation<'a>; 2],
    messages: [Message<'a>; 2],
    /// Whether the old side is the sender.
    is_inbound: bool,
    about: Finding,
}

impl Pairing {
    pub fn size(&self) -> usize {
        self.looked_at + self.inbound.len() + self.outbound.len()
    }

    pub fn operations<'a>(
        &mut self,
        operations @ [old, new]: [&Operation<'a>; 2],
        about: &Finding,
    ) -> Result<()> {
        let exchange = |direction, part: String, messages| Exchange {
            operations,
            messages,
            is_inbound: old.seen_by_api(direction) == Direction::Request,
            about: Finding { part: Some((direction, part)), ..about.clone() },
        };
        match old.request().and_then(|before| Ok([before, new.request()?])) {
            Ok(both) => self.message(exchange(Direction::Request, "request".into(), both)),
            Err(error) => {
                self.findings.push(unseen::of_unread([Some(old.at), Some(new.at)], &error, about))
            }
        }
        let statuses = BTreeSet::from_iter(
            old.statuses()?.into_iter().chain(new.statuses()?).map(str::to_lowercase),
        );
        self.looked_at += statuses.len() * statuses.len() / 64;
        for status in &statuses {
            let (before, after) =
                match old.response(status).and_then(|it| Ok((it, new.response(status)?))) {
                    Ok(both) => both,
                    Err(error) => {
                        let written = operations.map(|it| it.written_response(status).ok()?);
                        self.findings.push(unseen::of_unread(written, &error, about));
                        continue;
                    }
                };
            let part = format!("response {}", status.replace("xx", "XX"));
            let about =
                Finding { part: Some((Direction::Response, part.clone())), ..about.clone() };
            let places = [&before, &after].map(|it| it.as_ref().map(|(_, message)| message.at));
            let is_success = status.starts_with(['2', '3']);
            let is_gone = after.as_ref().is_none_or(|(key, _)| *key == "default");
            let is_within = |it: &str| it.get(..1) == status.get(..1);
            match (before, after) {
                // Each status that is left of the range is compared by itself.
                _ if is_gone
                    && status.ends_with("xx")
                    && new.statuses()?.into_iter().any(is_within) => {}
                // The old side's statuses are what a client waits for, and what a webhook's receiver sends.
                (Some((key, _)), _) if is_success && is_gone && key != "default" => {
                    let message = "this success status is gone";
                    self.findings.push(about.saying(FindingKind::Removed, message, places));
                }
                (Some((_, before)), Some((_, after))) => {
                    self.message(exchange(Direction::Response, part, [before, after]))
                }
                (None, _) if !old.is_reversed => {
                    let kind =
                        if is_success { FindingKind::Break } else { FindingKind::NewlyDeclared };
                    let message =
                        "the new API can answer with this status, and the old one could not";
                    let finding = about.saying(kind, message, places);
                    self.findings.push(Finding { is_error: is_success, ..finding });
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn message(&mut self, mut exchange: Exchange<'_, '_>) {
        fields::spread_forms(&mut exchange.messages);
        fields::spread_objects(&mut exchange.messages);
        let is_field = |it: &Parameter<'_>| it.location == "formData";
        let has_fields = exchange.messages.each_ref().map(|it| it.parameters.iter().any(is_field));
        let is_form = |it: &Body<'_>| it.media.contains("form") && it.schema.is_some();
        if has_fields[0] != has_fields[1]
            && exchange.messages.iter().any(|it| it.bodies.iter().any(is_form))
        {
            let places = exchange.messages.each_ref().map(|it| Some(it.at));
            let what = "how its form is declared";
            self.findings.push(unseen::changed(&exchange.about, what, places));
            for message in &mut exchange.messages {
                message.parameters.retain(|it| !is_field(it));
                (message.bodies, message.needs_body) = (Vec::new(), false);
            }
        }
        let [old, new] = &exchange.messages;
        self.looked_at +=
            old.parameters.len() + new.parameters.len() + old.bodies.len() * new.bodies.len();
        self.bodies(&exchange);
        let [olds, news] = [0, 1].map(|side| {
            let names = exchange.operations[side].names_in_path();
            Vec::from_iter(
                exchange.messages[side].parameters.iter().map(|it| (key(it, &names), it)),
            )
        });
        let mut unmatched = HashMap::<_, _>::from_iter(news.iter().cloned());
        for (key, old) in &olds {
            self.parameter(&exchange, [Some(old), unmatched.remove(key)]);
        }
        for (_, new) in news.iter().filter(|(key, _)| unmatched.contains_key(key)) {
            self.parameter(&exchange, [None, Some(new)]);
        }
    }

    fn bodies(&mut self, exchange: &Exchange<'_, '_>) {
        let [sender, receiver] = exchange.by_role(exchange.messages.each_ref());
        let about = exchange.about.within("body");
        if receiver.needs_body && !sender.needs_body {
            let message = if exchange.is_inbound {
                "a body is now required"
            } else {
                "the body is no longer always sent"
            };
            let places = exchange.messages.each_ref().map(|it| Some(it.at));
            self.findings.push(about.saying(FindingKind::Break, message, places));
        }
        // Whoever asks for a response picks its media type, and so a new one does no harm.
        let is_request = exchange.about.direction() == Some(Direction::Request);
        let [chooser, other] =
            if is_request { [sender, receiver] } else { exchange.messages.each_ref() };
        let is_old = !is_request || exchange.is_inbound;
        let is_kept = |body: &Body<'_>| match other.body_for(body) {
            covering if is_request || exchange.is_inbound => covering.is_some(),
            Some(covering) if !covering.media.contains('*') => true,
            // The API may narrow what it sends, and may not widen it.
            _ => other
                .bodies
                .iter()
                .filter_map(|it| chooser.body_for(it))
                .any(|it| it.media == body.media),
        };
        for body in chooser.bodies.iter().filter(|body| !is_kept(body)) {
            let (kind, fate, places) = match is_old {
                true => (FindingKind::Removed, "gone", [Some(body.at), None]),
                false => (FindingKind::Break, "new", [None, Some(body.at)]),
            };
            let message = format!("the media type {} is {fate}", Quoted(&body.media));
            self.findings.push(about.saying(kind, message, places));
        }
        let sent = sender.bodies.iter().filter_map(|it| Some([it, receiver.body_for(it)?]));
        let taken = receiver.bodies.iter().filter_map(|it| Some([sender.body_for(it)?, it]));
        let mut seen = BTreeSet::new();
        for pair @ [sent, taken] in sent.chain(taken) {
            let places = pair.map(|it: &Body<'_>| it.schema.unwrap_or(it.at).at.index);
            if !seen.insert(places) {
                continue;
            }
            let about = if sender.bodies.len() > 1 {
                about.within(&format!("as {}", sent.media))
            } else {
                about.clone()
            };
            self.findings.extend(unseen::of_bodies(exchange.by_role(pair), &about));
            self.ask(exchange, [sent.schema, taken.schema], &about, taken.media == "text/plain");
            self.ask(exchange, pair.map(|it| it.at.child("itemSchema")), &about, false);
        }
    }

    /// The parameters are old and new.
    fn parameter(
        &mut self,
        exchange: &Exchange<'_, '_>,
        both @ [old, new]: [Option<&Parameter<'_>>; 2],
    ) {
        let Some(Parameter { location, name, .. }) = old.or(new) else { return };
        let kind = if *location == "header" { "" } else { " parameter" };
        let about = exchange.about.within(&format!("{location}{kind} {}", Quoted(name)));
        let places = both.map(|it| it.map(|it| it.at));
        let [sent, taken] = exchange.by_role(both);
        let warning =
            |kind, message| Finding { is_error: false, ..about.saying(kind, message, places) };
        if old.zip(new).is_none() && old.or(new).is_some_and(fields::is_nameless) {
            self.findings.push(unseen::changed(&about, "which names are sent", places));
        } else if taken.is_some_and(|it| it.is_required && it.location != "path")
            && !sent.is_some_and(|it| it.is_required)
        {
            let message = if exchange.is_inbound {
                "this is now required"
            } else {
                "this is no longer always sent"
            };
            self.findings.push(about.saying(FindingKind::Break, message, places));
        } else if new.is_none() {
            self.findings.push(warning(FindingKind::Dropped, "this is no longer declared"));
        } else if old.is_none() && exchange.is_inbound {
            self.findings.push(warning(FindingKind::NewlyDeclared, "this is newly declared"));
        }
        if let (Some(sent), Some(taken)) = (sent, taken) {
            self.findings.extend(unseen::of_parameters(exchange.by_role([sent, taken]), &about));
            self.ask(exchange, [sent.schema, taken.schema], &about, taken.media.is_none());
        }
    }

    /// With no schema, a sender may send anything.
    fn ask(
        &mut self,
        exchange: &Exchange<'_, '_>,
        [sent, taken]: [Option<Fragment<'_>>; 2],
        about: &Finding,
        is_text: bool,
    ) {
        let Some(taken) = taken else { return };
        let sender = sent.map_or(crate::files::Address::ANYTHING, |it| it.at);
        let questions = if exchange.is_inbound { &mut self.inbound } else { &mut self.outbound };
        questions.push(Question {
            sender,
            receiver: Some(taken.at),
            about: about.clone(),
            is_text,
        });
    }
}

impl Exchange<'_, '_> {
    /// From old and new to sender and receiver, or back.
    fn by_role<T>(&self, [old, new]: [T; 2]) -> [T; 2] {
        if self.is_inbound { [old, new] } else { [new, old] }
    }
}

/// What tells it from the others on the wire. `in_path` are the names in its path, in order.
fn key<'a>(parameter: &Parameter<'a>, in_path: &[&str]) -> (&'a str, String) {
    let name = match (parameter.location, in_path.iter().position(|it| *it == parameter.name)) {
        ("path", Some(position)) => position.to_string(),
        ("header", _) => parameter.name.to_lowercase(),
        ("querystring", _) => String::new(),
        _ => parameter.name.to_owned(),
    };
    (parameter.location, name)
}
