"""A real nginx with TLS on loopback, in front of the app."""

import shutil
import socket
import ssl
import subprocess
from contextlib import contextmanager
from typing import NamedTuple

from tests.processes import until
from tests.x11.desktop import lacking

# As docs/screens.md has it; one that also passes the Host on; and the least that proxies at all.
DOCUMENTED = """
    proxy_http_version 1.1;
    proxy_set_header Upgrade $http_upgrade;
    proxy_set_header Connection $http_connection;
"""
WITH_HOST = DOCUMENTED + "proxy_set_header Host $http_host; proxy_set_header X-Forwarded-Proto https;"
BARE = ""
_TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


class Proxy(NamedTuple):
    url: str
    trust: ssl.SSLContext


@contextmanager
def nginx(folder, app_url, settings, path="/"):
    program = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    if not (program and shutil.which("openssl")):
        lacking("Not installed: nginx, or openssl")
    new_key = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout key.pem -out cert.pem"
    names = "-subj /CN=localhost -addext subjectAltName=IP:127.0.0.1"
    subprocess.run(["openssl", *new_key.split(), *names.split()], cwd=folder, check=True, capture_output=True)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    (folder / "nginx.conf").write_text(f"""
        daemon off; master_process off; pid nginx.pid; events {{}}
        http {{
            access_log off; {" ".join(f"{kind}_temp_path {kind};" for kind in _TEMPORARY)}
            server {{
                listen 127.0.0.1:{port} ssl; ssl_certificate cert.pem; ssl_certificate_key key.pem;
                location {path} {{ proxy_pass {app_url}; {settings} }}
            }}
        }}""")

    def listens():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "error.log"]) as process:
        try:
            until(listens)
            yield Proxy(f"https://127.0.0.1:{port}{path}", ssl.create_default_context(cafile=folder / "cert.pem"))
        finally:
            process.terminate()
