"""Whose certificates are believed."""

import ssl

import certifi


def trusting_context() -> ssl.SSLContext:
    """The system's authorities, and Mozilla's too: python.org's Python for macOS finds none of its own."""
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context
