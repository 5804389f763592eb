"""Discord over TLS and through a proxy, both of which the stand-in lacks."""

import asyncio
import shutil
import socket
import ssl
import subprocess
from types import SimpleNamespace

import pytest

from bot.certificates import trusting_context
from tests.hosting.host import relay


@pytest.fixture
async def proxy(host):
    """The only way to Discord's address, where nothing listens."""
    if not shutil.which("openssl"):
        pytest.skip("Making a certificate needs openssl")
    request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    command = ["openssl", *request.split(), "-keyout", "key.pem", "-out", "cert.pem"]
    await asyncio.to_thread(subprocess.run, command, check=True, capture_output=True)
    context, asked = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH), []
    context.load_cert_chain("cert.pem", "key.pem")

    async def tunnel(reader, writer):
        asked.append((await reader.readuntil(b"\r\n\r\n")).decode())
        writer.write(b"HTTP/1.1 200 OK\r\n\r\n")
        try:
            await writer.start_tls(context)
        except OSError:
            return
        await relay(reader, writer, int(host.discord.url.rpartition(":")[2]))

    server = await asyncio.start_server(tunnel, "127.0.0.1")
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{closed.getsockname()[1]}"
        host.discord.api_base, host.discord.gateway_url = f"https://{address}/api/v10", f"wss://{address}"
        url = f"http://me:swordfish@127.0.0.1:{server.sockets[0].getsockname()[1]}"
        env = {"HTTPS_PROXY": url, "SSL_CERT_FILE": "cert.pem", "NO_PROXY": "", "no_proxy": ""}
        yield SimpleNamespace(env=env, asked=asked, address=address)
    server.close()


async def test_play_goes_through_the_proxy(host, proxy):
    await host.start(**proxy.env)
    assert "Saltmarsh" in await host.gm("campaign start", name="Saltmarsh")
    assert all("Proxy-Authorization: Basic" in request for request in proxy.asked) and len(proxy.asked) >= 2


async def test_each_failure_on_the_way_is_named(host, proxy):
    for change, words in (
        ({"SSL_CERT_FILE": ""}, "certificate can't be verified"),
        ({"HTTPS_PROXY": f"me:swordfish@{proxy.address}"}, "proxy in HTTPS_PROXY is down"),
        ({"HTTPS_PROXY": f"socks5://me:swordfish@{proxy.address}"}, "SOCKS"),
        ({"no_proxy": "127.0.0.1"}, "can't be reached"),
    ):
        ran = await host.run(**proxy.env | change)
        assert ran.said(1, words) and "swordfish" not in ran.output


def test_a_python_with_no_certificates_of_its_own_still_has_authorities(monkeypatch, tmp_path):
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "none"))
    monkeypatch.setenv("SSL_CERT_DIR", str(tmp_path))
    context = trusting_context()
    assert context.cert_store_stats()["x509_ca"] > 50 and context.check_hostname


async def test_a_rejected_registration_is_not_blamed_on_the_network(host):
    host.discord.inject("PUT .*/commands", status=400)
    ran = await host.run()
    assert ran.said(1, "refused to register", "Injected fault", "User Install") and "reached" not in ran.output
