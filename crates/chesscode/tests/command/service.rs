use std::{
    io::{BufRead, BufReader, Read, Write},
    net::TcpStream,
    process::Child,
};

use crate::{command, images::Pixels};

struct Service(Child, String);

impl Service {
    fn start() -> Service {
        let mut child = command(&["serve", "--port", "0"]).spawn().unwrap();
        let url = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Service(child, url.split('/').nth(2).unwrap().to_owned())
    }

    fn get(&self, target: &str, header: &str) -> (String, Vec<u8>) {
        let mut stream = TcpStream::connect(&self.1).unwrap();
        stream
            .write_all(
                format!("GET {target} HTTP/1.1\r\nhost: test\r\n{header}connection: close\r\n\r\n")
                    .as_bytes(),
            )
            .unwrap();
        let mut reply = Vec::new();
        stream.read_to_end(&mut reply).unwrap();
        let body = reply.windows(4).position(|window| window == b"\r\n\r\n").unwrap() + 4;
        (String::from_utf8_lossy(&reply[..body]).into_owned(), reply[body..].to_vec())
    }
}

impl Drop for Service {
    fn drop(&mut self) {
        self.0.kill().unwrap();
        self.0.wait().unwrap();
    }
}

#[test]
fn it_answers_with_images_that_can_be_cached() {
    let service = Service::start();
    assert!(service.1.starts_with("127.0.0.1:"));
    let (head, body) = service.get("/cgi-bin/fen2.php?f=k1/1K&s=33", "");
    assert!(head.contains("content-type: image/png") && head.contains("max-age"), "{head}");
    assert_eq!(Pixels::of_png(&body).size, (66, 66));
    let tag = head.lines().find_map(|line| line.strip_prefix("etag: ")).unwrap();
    assert!(
        service
            .get("/fen2.php?s=33&f=k1/1K", &format!("if-none-match: {tag}\r\n"))
            .0
            .starts_with("HTTP/1.1 304")
    );
    let (head, body) = service.get("/fen2.php?p=wking&format=svg&t=a%0d%0aevil:1", "");
    assert!(
        head.contains("image/svg+xml") && !head.contains("\nevil") && body.starts_with(b"<svg"),
        "{head}"
    );
}

#[test]
fn punctuation_may_be_raw() {
    let service = Service::start();
    for (raw, encoded) in [
        ("p=<wqueen", "p=%3Cwqueen"),
        ("f=R`N^K\"(wking|wrook)>p", "f=R%60N%5EK%22%28wking%7Cwrook%29%3Ep"),
    ] {
        let [raw, encoded] =
            [raw, encoded].map(|query| service.get(&format!("/fen2.php?{query}"), ""));
        assert!(raw.0.starts_with("HTTP/1.1 200") && raw.1 == encoded.1, "{}", raw.0);
    }
}

#[test]
fn a_bad_query_gets_a_400_with_its_cause() {
    let service = Service::start();
    let [long, huge] = [70_000, 2_000_000].map(|length| format!("f={}", "K".repeat(length)));
    for (query, cause) in [
        ("f=8/7/8", "rank 2"),
        ("p=w../../etc/passwd", "not a piece"),
        ("f=36&s=512", "8,192"),
        (&long, "64 KiB"),
        (&huge, "64 KiB"),
    ] {
        let (head, body) = service.get(&format!("/fen2.php?{query}"), "");
        assert!(head.starts_with("HTTP/1.1 400") && head.contains("text/plain"), "{head}");
        assert!(String::from_utf8(body).unwrap().contains(cause), "{cause}");
    }
}

#[test]
fn errors_may_be_read_by_other_sites_too() {
    let service = Service::start();
    for target in ["/fen2.php?f=8/7/8", "/elsewhere"] {
        assert!(service.get(target, "").0.contains("access-control-allow-origin: *"), "{target}");
    }
}

#[test]
fn half_sent_requests_neither_block_it_nor_stay() {
    let service = Service::start();
    let half = |_| {
        let mut stream = TcpStream::connect(&service.1).unwrap();
        stream.write_all(b"GET /fen2.php?f=K").unwrap();
        stream
    };
    let mut idle: Vec<TcpStream> = (0..600).map(half).collect();
    assert!(service.get("/fen2.php?f=K", "").0.starts_with("HTTP/1.1 200"));
    // The first made room for others, and the last runs out of time.
    for place in [0, 599] {
        idle[place].set_read_timeout(Some(std::time::Duration::from_secs(120))).unwrap();
        let end = idle[place].read_to_end(&mut Vec::new()).map_err(|error| error.kind());
        assert!(matches!(end, Ok(_) | Err(std::io::ErrorKind::ConnectionReset)), "{end:?}");
    }
}
