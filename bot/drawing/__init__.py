"""Boards as text and pictures. Nothing here knows about Discord."""
