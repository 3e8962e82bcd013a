//! `barrow serve` and `--format html`, with no browser. web/tests drives them with one.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::{Value, json};

use crate::shop::{Shop, repository, words};

struct Server {
    child: Child,
    host: String,
    shop: Shop,
}

impl Server {
    fn start(more: &[&str]) -> Self {
        let shop = Shop::new();
        let mut child = shop
            .command(&[&words("serve -q --port 0"), more].concat())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let address = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        assert!(address.starts_with("http://127.0.0.1:"), "{address}");
        Self { child, host: address.trim_start_matches("http://").trim_end_matches('/').to_owned(), shop }
    }

    fn send(&self, line: &str, headers: &str, body: &str) -> (u32, String) {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        // A server that has refused a long body may not wait for the rest of it.
        let _ = write!(stream, "{line} HTTP/1.0\r\n{headers}Content-Length: {}\r\n\r\n{body}", body.len());
        let mut reply = Vec::new();
        let _ = stream.read_to_end(&mut reply);
        let reply = String::from_utf8_lossy(&reply);
        (reply[9..12].parse().unwrap(), reply.split_once("\r\n\r\n").unwrap().1.to_owned())
    }

    fn own_host(&self) -> String {
        format!("Host: {}\r\n", self.host)
    }

    fn ask(&self, question: Value) -> Value {
        let (_, lines) = self.send("POST /answer", &self.own_host(), &question.to_string());
        serde_json::from_str(lines.lines().last().unwrap()).unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

#[test]
fn it_serves_the_app_and_no_other_file() {
    let server = Server::start(&[]);
    server.shop.write("secret.js", "mine");
    let get = |path: &str| server.send(&format!("GET {path}"), &server.own_host(), "");
    assert!(get("/").1.contains("<title>Barrow</title>") && get("/fonts/0.otf").1.starts_with("OTTO"));
    assert_eq!(
        ["/main.js", "/secret.js", "/../secret.js", "/fonts/99.otf"].map(|path| get(path).0),
        [200, 404, 404, 404]
    );
    let party = server.ask(json!({ "ask": "make", "count": 1, "order": { "kind": "oneshot", "options": [["party", "secret.js"]] } }));
    assert!(party["faults"][0]["text"].as_str().unwrap().contains("needs the characters in secret.js"));
    assert_eq!(server.shop.list(""), ["secret.js"]);
}

#[test]
fn it_refuses_a_foreign_host_or_origin() {
    let server = Server::start(&[]);
    let own = server.own_host();
    let status = |headers: String| server.send("POST /answer", &headers, "{\"ask\":\"catalog\"}").0;
    assert_eq!(status(format!("{own}Origin: http://{}\r\n", server.host)), 200);
    for headers in [
        String::new(),
        own.replace("127.0.0.1", "example.invalid"),
        format!("{own}Origin: http://example.invalid\r\n"),
        format!("{own}Origin: null\r\n"),
    ] {
        assert_eq!(status(headers.clone()), 403, "{headers}");
    }
}

#[test]
fn a_request_has_limits_and_a_bad_one_gets_a_message() {
    let server = Server::start(&[]);
    assert_eq!(server.send("POST /answer", &server.own_host(), &" ".repeat((20 << 20) + 1)).0, 413);
    let fault = |question| server.ask(question)["faults"][0]["text"].as_str().unwrap().to_owned();
    assert!(
        fault(json!({ "ask": "make", "count": 201, "order": { "kind": "character", "options": [] } }))
            .contains("at most 200")
    );
    assert!(fault(json!({ "ask": "dance" })).contains("cannot be read"));
}

#[test]
fn it_makes_what_the_command_line_does_with_the_packs_that_it_was_given() {
    let pack = repository("docs/examples/lighthouse");
    let server = Server::start(&["--pack", &pack]);
    let order = json!({ "kind": "character", "options": [["seed", "a"], ["background", "lamplighter"]] });
    let made = server.ask(json!({ "ask": "make", "count": 1, "order": order }));
    assert_eq!(
        made["answer"]["item"],
        server.shop.json(&["character", "--seed", "a", "--background", "lamplighter", "--pack", &pack])["items"]
            [0]
    );
}

#[test]
fn pages_that_were_shown_go_into_a_pdf_only_while_they_are_current() {
    let server = Server::start(&[]);
    for (options, paper) in
        [("", "a4"), ("--reroll room-3", "a4"), ("--reroll member-2", "a4"), ("", "letter")]
    {
        let command = format!("oneshot --seed moth {options}");
        let document = server.shop.json(&words(&command)).to_string();
        let (document, settings) =
            (json!({ "name": "a.json", "bytes": STANDARD.encode(document) }), json!({ "paper": paper }));
        let shown = server
            .ask(json!({ "ask": "preview", "document": document, "settings": settings, "leaf": [2, 2] }));
        assert_eq!(shown["answer"]["count"], 1);
        let exported = server.ask(json!({ "ask": "export", "document": document, "settings": settings }));
        server.shop.ok(&words(&format!("{command} --paper {paper} -o kit.pdf")));
        assert!(
            exported["answer"]["files"][0]["bytes"] == STANDARD.encode(server.shop.read("kit.pdf")),
            "{command}"
        );
    }
}

#[test]
fn html_is_one_file_whose_links_all_lead_somewhere_and_whose_text_stays_text() {
    let shop = Shop::new();
    for command in [
        "oneshot --seed a",
        "oneshot --seed a@1",
        "oneshot --seed a --game wiles",
        "dungeon --seed a --count 2 --rooms 24",
        "party --seed a",
    ] {
        let name = if command.starts_with("dungeon") { &[][..] } else { &["--name", "<b>\"Al\"</script>"] };
        let html = shop.ok(&[&words(command), name, &words("--format html -o -")].concat());
        let quoted =
            |lead: &'static str| html.split(lead).skip(1).map(|rest| rest.split('"').next().unwrap());
        assert!(
            quoted(" href=\"").chain(quoted(" src=\"")).all(|address| address.starts_with("data:")
                || html.contains(&format!(" id=\"{}\"", &address[1..])))
        );
        assert!(
            !html.contains("<b>\"Al")
                && (name.is_empty() || html.contains("&lt;b&gt;&quot;Al&quot;&lt;/script&gt;")),
            "{command}"
        );
    }
    assert!(!shop.ok(&words("oneshot --seed quillet --players --format html -o -")).contains("quillet"));
}
