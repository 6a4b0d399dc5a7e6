"""Every pretrained model. Only this package imports torch, and only when a model is about to run."""
