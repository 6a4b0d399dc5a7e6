"""The models that read a picture: a detector, a classifier, a segmenter and a vision-language model."""
