"""Archives, text and XML, whatever they hold."""
