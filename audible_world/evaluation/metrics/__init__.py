"""Scores, computed from rendered sound and the truth alone."""
