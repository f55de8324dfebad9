"""Turns a load's decisions into rows, and stores those in transactions."""
