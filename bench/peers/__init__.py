"""The Gymnasium environments beside Jumanji and EnvPool."""
