"""Carries connections across a network namespace's wall, through Unix sockets.

Run as a script under `unshare`, it is the inside half: `relay.py FOLDER COMMAND...`.
"""

import fcntl
import socket
import struct
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

LOOPBACK = "127.0.0.1"
HTTP_PORT = 18123
INSIDE_PORTS = {"agent": 10800, "bridge": 80, "satellite": 6053}  # where Home Assistant finds what runs outside


def _socket_for(address):
    """A path is a Unix socket, and a number is a port on loopback."""
    if isinstance(address, Path):
        return socket.socket(socket.AF_UNIX), str(address)
    tcp = socket.socket()
    tcp.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return tcp, (LOOPBACK, address)


def _in_background(function, *arguments):
    thread = threading.Thread(target=function, args=arguments, daemon=True)
    thread.start()
    return thread


def _copy(source, sink):
    with suppress(OSError):
        while data := source.recv(65536):
            sink.sendall(data)
    with suppress(OSError):
        sink.shutdown(socket.SHUT_WR)


class Relay:
    def __init__(self, listen, target=None):
        self.target = target
        if isinstance(listen, Path):
            listen.unlink(missing_ok=True)
        self.listener, address = _socket_for(listen)
        self.listener.bind(address)
        self.listener.listen()
        _in_background(self._accept)

    def close(self):
        self.listener.shutdown(socket.SHUT_RDWR)
        self.listener.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                _in_background(self._carry, self.listener.accept()[0])

    def _carry(self, near):
        far, address = _socket_for(self.target)
        with near, far, suppress(OSError, TypeError):  # with no target yet, the caller is just cut off
            far.connect(address)
            outward = _in_background(_copy, near, far)
            _copy(far, near)
            outward.join()


def _raise_loopback():
    set_interface_flags, up = 0x8914, 1
    with socket.socket() as any_socket:
        fcntl.ioctl(any_socket, set_interface_flags, struct.pack("16sH22x", b"lo", up))


def run_inside(folder, command):
    _raise_loopback()
    Relay(folder / "http.sock", HTTP_PORT)
    for name, port in INSIDE_PORTS.items():
        Relay(port, folder / f"{name}.sock")
    with subprocess.Popen(command, stdin=subprocess.DEVNULL) as child:
        sys.stdin.read()  # ends when our parent says so, or dies
        child.terminate()
        try:
            child.wait(30)
        except subprocess.TimeoutExpired:
            child.kill()


if __name__ == "__main__":
    run_inside(Path(sys.argv[1]), sys.argv[2:])
